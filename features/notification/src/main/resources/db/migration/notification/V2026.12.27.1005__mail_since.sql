-- At most one row: when an instance first started with an SMTP host.
CREATE TABLE notification_start (
    id         TINYINT     NOT NULL PRIMARY KEY,
    started_at DATETIME(3) NOT NULL
);

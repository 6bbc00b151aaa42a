-- One row, which each instance writes every second to learn whether MySQL commits.
CREATE TABLE heartbeat (
    id    TINYINT NOT NULL PRIMARY KEY,
    beats BIGINT  NOT NULL
);
INSERT INTO heartbeat VALUES (1, 0);

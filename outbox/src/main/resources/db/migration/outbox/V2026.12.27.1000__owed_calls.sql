-- A call waits (due_at is set), is being made (claimed_until is set), or is parked until an admin decides (neither).
CREATE TABLE outbox_call (
    id            BIGINT      NOT NULL PRIMARY KEY,
    queue         VARCHAR(64) NOT NULL,
    payload       TEXT        NOT NULL,
    created_at    DATETIME(3) NOT NULL,
    due_at        DATETIME(3),
    claimed_until DATETIME(3),
    failures      INT         NOT NULL DEFAULT 0,
    error         VARCHAR(500),
    KEY by_due_time (queue, due_at),
    KEY by_claim (claimed_until)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

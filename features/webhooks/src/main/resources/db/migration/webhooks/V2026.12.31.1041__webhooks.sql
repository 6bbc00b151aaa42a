-- Each takes one of a few slots, which bounds their number even when several are created at once.
CREATE TABLE webhook (
    id           BIGINT        NOT NULL PRIMARY KEY,
    slot         INT           NOT NULL UNIQUE,
    url          VARCHAR(2000) NOT NULL,
    types        TEXT          NOT NULL,
    secret       VARCHAR(100)  NOT NULL,
    created_at   DATETIME(3)   NOT NULL,
    version      BIGINT        NOT NULL,
    last_error   VARCHAR(200),
    paused_until DATETIME(3)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Kept once, however many webhooks want it.
CREATE TABLE webhook_event (
    id          BIGINT       NOT NULL PRIMARY KEY,
    type        VARCHAR(255) NOT NULL,
    customer_id BIGINT,
    payload     MEDIUMTEXT   NOT NULL,
    KEY by_customer (customer_id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- No foreign keys: deleting a webhook must not wait for a million of these, so they just age out.
CREATE TABLE webhook_delivery (
    id           BIGINT      NOT NULL PRIMARY KEY,
    webhook_id   BIGINT      NOT NULL,
    event_id     BIGINT      NOT NULL,
    state        VARCHAR(16) NOT NULL,
    created_at   DATETIME(3) NOT NULL,
    due_at       DATETIME(3),
    attempts     INT         NOT NULL DEFAULT 0,
    attempted_at DATETIME(3),
    status       INT,
    error        VARCHAR(200),
    UNIQUE KEY one_per_event (event_id, webhook_id),
    KEY by_webhook (webhook_id),
    KEY by_due_time (webhook_id, state, due_at)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

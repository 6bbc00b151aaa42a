-- Attempts that have begun and not ended. Any but a running one was cut off by the death of its instance.
ALTER TABLE outbox_call ADD COLUMN unfinished INT NOT NULL DEFAULT 0;

CREATE TABLE outbox_delivery (
    consumer     VARCHAR(64) NOT NULL,
    payload_hash BINARY(32)  NOT NULL,
    unfinished   INT         NOT NULL,
    PRIMARY KEY (consumer, payload_hash)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

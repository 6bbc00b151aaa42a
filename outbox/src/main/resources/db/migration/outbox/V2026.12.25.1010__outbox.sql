-- Events that Kafka has yet to acknowledge.
CREATE TABLE outbox_event (
    id        BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    topic     VARCHAR(255) NOT NULL,
    event_key VARCHAR(255) NOT NULL,
    payload   MEDIUMTEXT   NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- One row: who relays, and until when.
CREATE TABLE outbox_lease (
    id         TINYINT     NOT NULL PRIMARY KEY,
    owner      VARCHAR(36) NOT NULL,
    expires_at DATETIME(3) NOT NULL
);
INSERT INTO outbox_lease VALUES (1, '', '2000-01-01');

CREATE TABLE outbox_applied (
    event_id   BIGINT      NOT NULL,
    consumer   VARCHAR(64) NOT NULL,
    applied_at DATETIME(3) NOT NULL,
    PRIMARY KEY (event_id, consumer)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE outbox_dead_letter (
    id           BIGINT       NOT NULL AUTO_INCREMENT PRIMARY KEY,
    consumer     VARCHAR(64)  NOT NULL,
    topic        VARCHAR(255) NOT NULL,
    payload      MEDIUMTEXT   NOT NULL,
    payload_hash BINARY(32)   NOT NULL,
    error        TEXT         NOT NULL,
    failed_at    DATETIME(3)  NOT NULL,
    UNIQUE KEY one_per_consumer (consumer, payload_hash)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

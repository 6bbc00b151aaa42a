-- What each Idempotency-Key of an admin made.
CREATE TABLE admin_creation (
    caller_id       BIGINT       NOT NULL,
    idempotency_key VARCHAR(255) NOT NULL,
    fingerprint     VARCHAR(64)  NOT NULL,
    ids             JSON         NOT NULL,
    PRIMARY KEY (caller_id, idempotency_key)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

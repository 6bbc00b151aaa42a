CREATE TABLE customer (
    id            BIGINT       NOT NULL PRIMARY KEY,
    email         VARCHAR(254) NOT NULL UNIQUE,
    name          VARCHAR(100) NOT NULL,
    password_hash VARCHAR(255),
    created_at    DATETIME(3)  NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- The id is the SHA-256 of the token. An ended session stays until it would have expired.
CREATE TABLE customer_session (
    id          VARCHAR(64) NOT NULL PRIMARY KEY,
    customer_id BIGINT      NOT NULL,
    expires_at  DATETIME(3) NOT NULL,
    ended       BOOLEAN     NOT NULL DEFAULT FALSE,
    KEY by_expiry (expires_at),
    FOREIGN KEY (customer_id) REFERENCES customer (id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

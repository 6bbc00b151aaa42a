CREATE TABLE stock (
    sku       VARCHAR(64) NOT NULL PRIMARY KEY,
    received  BIGINT      NOT NULL,
    available BIGINT      NOT NULL,
    version   BIGINT      NOT NULL,
    CONSTRAINT never_oversold CHECK (available >= 0)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- No foreign key: checking it would lock the hot row for every payment.
CREATE TABLE stock_sold (
    sku  VARCHAR(64) NOT NULL PRIMARY KEY,
    sold BIGINT      NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE stock_adjustment (
    id              BIGINT       NOT NULL PRIMARY KEY,
    admin_id        BIGINT       NOT NULL,
    idempotency_key VARCHAR(255) NOT NULL,
    sku             VARCHAR(64)  NOT NULL,
    delta           BIGINT       NOT NULL,
    reason          VARCHAR(200) NOT NULL,
    created_at      DATETIME(3)  NOT NULL,
    UNIQUE KEY one_per_key (admin_id, idempotency_key)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- The tables of the obvious ways, in a database of their own.
-- No obvious way uses product.version, orders.idempotency_key, orders.expires_at or outbox_event: they are for your cures.
CREATE TABLE product (
    id      BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    price   BIGINT NOT NULL,
    version BIGINT NOT NULL DEFAULT 1
);

CREATE TABLE stock (
    sku       VARCHAR(64) NOT NULL PRIMARY KEY,
    available INT         NOT NULL,
    version   BIGINT      NOT NULL DEFAULT 1
);

CREATE TABLE orders (
    id              BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
    customer_id     BIGINT      NOT NULL,
    sku             VARCHAR(64) NOT NULL,
    status          VARCHAR(20) NOT NULL DEFAULT 'PENDING_PAYMENT',
    idempotency_key VARCHAR(64) UNIQUE,
    expires_at      DATETIME(3)
);

CREATE TABLE outbox_event (
    id      BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
    payload TEXT   NOT NULL
);

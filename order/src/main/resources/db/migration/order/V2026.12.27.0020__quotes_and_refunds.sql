-- An order keeps its quote. A NULL subtotal or line total marks an order of format 1, which costs the sum of its prices.
ALTER TABLE orders
    ADD COLUMN subtotal             BIGINT,
    ADD COLUMN discount             BIGINT  NOT NULL DEFAULT 0,
    ADD COLUMN shipping             BIGINT  NOT NULL DEFAULT 0,
    ADD COLUMN tax                  BIGINT  NOT NULL DEFAULT 0,
    ADD COLUMN shipping_tax         BIGINT  NOT NULL DEFAULT 0,
    ADD COLUMN shipping_total       BIGINT  NOT NULL DEFAULT 0,
    ADD COLUMN coupon               VARCHAR(64),
    ADD COLUMN shipping_method_id   BIGINT,
    ADD COLUMN shipping_method_name VARCHAR(100),
    -- What its rows in order_refund add up to.
    ADD COLUMN refunded_amount      BIGINT  NOT NULL DEFAULT 0,
    ADD COLUMN refunded_units       JSON,
    ADD COLUMN refunded_shipping    BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE order_line
    ADD COLUMN discount BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN tax      BIGINT NOT NULL DEFAULT 0,
    ADD COLUMN total    BIGINT;

ALTER TABLE payment ADD KEY by_order (named_order_id);

-- Refunds of parts of an order. A payment that goes back whole has its refund on its own row, where format 1 keeps it.
-- settled_by is the id of the provider's message, so that its repeat does not settle the next refund too.
CREATE TABLE order_refund (
    id              BIGINT      NOT NULL PRIMARY KEY,
    order_id        BIGINT      NOT NULL,
    admin_id        BIGINT,
    idempotency_key VARCHAR(255),
    fingerprint     VARCHAR(64),
    amount          BIGINT      NOT NULL,
    currency        VARCHAR(3)  NOT NULL,
    units           JSON        NOT NULL,
    shipping        BOOLEAN     NOT NULL,
    restocked       BOOLEAN     NOT NULL,
    status          VARCHAR(16) NOT NULL,
    settled_by      VARCHAR(64),
    created_at      DATETIME(3) NOT NULL,
    UNIQUE KEY one_per_key (admin_id, idempotency_key),
    KEY by_order (order_id),
    KEY by_status (status)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

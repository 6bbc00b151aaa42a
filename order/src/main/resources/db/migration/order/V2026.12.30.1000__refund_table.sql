-- Every refund: of all or part of an order, or of a payment that paid for nothing.
CREATE TABLE refund (
    id              BIGINT       NOT NULL PRIMARY KEY,
    -- The provider's. NULL only if the order was free.
    payment_id      VARCHAR(255),
    -- Text, because a payment may name an order that does not exist.
    order_id        VARCHAR(255) NOT NULL,
    amount          BIGINT       NOT NULL,
    currency        VARCHAR(64)  NOT NULL,
    reason          VARCHAR(32)  NOT NULL,
    status          VARCHAR(16)  NOT NULL,
    -- These three are NULL for a payment that paid for nothing.
    units           JSON,
    shipping        BOOLEAN,
    restocked       BOOLEAN,
    by_id           BIGINT,
    idempotency_key VARCHAR(255),
    fingerprint     VARCHAR(64),
    settled_by      VARCHAR(64),
    failures        INT          NOT NULL DEFAULT 0,
    failure         VARCHAR(400),
    reference       VARCHAR(255),
    created_at      DATETIME(3)  NOT NULL,
    UNIQUE KEY one_per_key (by_id, idempotency_key),
    KEY by_payment (payment_id),
    KEY by_order (order_id),
    KEY by_status (status)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- The version of the payment's last refund event.
ALTER TABLE payment ADD COLUMN refund_events BIGINT NOT NULL DEFAULT 0;

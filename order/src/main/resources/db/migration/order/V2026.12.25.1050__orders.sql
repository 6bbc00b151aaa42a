CREATE TABLE orders (
    id                BIGINT       NOT NULL PRIMARY KEY,
    customer_id       BIGINT       NOT NULL,
    idempotency_key   VARCHAR(255) NOT NULL,
    fingerprint       VARCHAR(32)  NOT NULL,
    cart_revision     VARCHAR(36),
    status            ENUM ('PENDING_PAYMENT', 'PAID', 'SHIPPED', 'CANCELLED', 'CLOSED', 'REFUNDED') NOT NULL,
    total             BIGINT       NOT NULL,
    currency          VARCHAR(3)   NOT NULL,
    ship_to           JSON,
    pickup_store_id   BIGINT,
    created_at        DATETIME(3)  NOT NULL,
    expires_at        DATETIME(3)  NOT NULL,
    paid_at           DATETIME(3),
    shipped_at        DATETIME(3),
    ended_at          DATETIME(3),
    shipment_day      DATE,
    shipment_sequence BIGINT,
    restocked         BOOLEAN      NOT NULL DEFAULT FALSE,
    version           BIGINT       NOT NULL,
    trace_parent      VARCHAR(55),
    -- It also finds a customer's orders, who has few enough to sort.
    UNIQUE KEY one_per_key (customer_id, idempotency_key),
    UNIQUE KEY one_per_cart (cart_revision),
    UNIQUE KEY one_per_shipment (shipment_day, shipment_sequence),
    KEY by_deadline (status, expires_at)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- No foreign key: lines are written with their order, and checking would cost a lookup for each.
CREATE TABLE order_line (
    order_id        BIGINT       NOT NULL,
    position        INT          NOT NULL,
    sku             VARCHAR(64)  NOT NULL,
    name            VARCHAR(200) NOT NULL,
    unit_price      BIGINT       NOT NULL,
    quantity        INT          NOT NULL,
    limited_sale_id BIGINT,
    PRIMARY KEY (order_id, position)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE sale_allowance (
    sale_id     BIGINT NOT NULL,
    customer_id BIGINT NOT NULL,
    used        BIGINT NOT NULL,
    PRIMARY KEY (sale_id, customer_id)
);

-- named_order_id is what the provider said; paid_order_id is set only if the payment paid for that order.
CREATE TABLE payment (
    id             BIGINT       NOT NULL PRIMARY KEY,
    payment_id     VARCHAR(255) NOT NULL UNIQUE,
    named_order_id VARCHAR(255) NOT NULL,
    paid_order_id  BIGINT UNIQUE,
    amount         BIGINT       NOT NULL,
    currency       VARCHAR(64)  NOT NULL,
    received_at    DATETIME(3)  NOT NULL,
    refund_status  VARCHAR(16),
    refund_reason  VARCHAR(32),
    KEY by_refund_status (refund_status)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- One row, which shippers lock in turn while Redis cannot count for them.
CREATE TABLE shipment_turn (
    id TINYINT NOT NULL PRIMARY KEY
);
INSERT INTO shipment_turn VALUES (1);

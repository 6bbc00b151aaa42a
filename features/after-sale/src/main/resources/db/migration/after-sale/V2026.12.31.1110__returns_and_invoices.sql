CREATE TABLE order_return (
    id              BIGINT       NOT NULL PRIMARY KEY,
    order_id        BIGINT       NOT NULL,
    -- The order's.
    customer_id     BIGINT       NOT NULL,
    idempotency_key VARCHAR(255) NOT NULL,
    status          ENUM ('REQUESTED', 'RECEIVED', 'DECLINED') NOT NULL,
    units           JSON         NOT NULL,
    -- Erasure empties both reasons.
    reason          VARCHAR(500) NOT NULL,
    decline_reason  VARCHAR(500),
    refund_id       BIGINT,
    restocked       BOOLEAN,
    created_at      DATETIME(3)  NOT NULL,
    decided_at      DATETIME(3),
    decided_by      BIGINT,
    UNIQUE KEY one_per_key (customer_id, idempotency_key),
    KEY by_order (order_id),
    KEY by_status (status)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Invoices and credit notes.
CREATE TABLE document (
    id          BIGINT      NOT NULL PRIMARY KEY,
    kind        ENUM ('INVOICE', 'CREDIT_NOTE') NOT NULL,
    number      BIGINT      NOT NULL,
    -- The order's id, or the refund's.
    source_id   BIGINT      NOT NULL,
    order_id    BIGINT      NOT NULL,
    -- Erasure clears these two.
    customer_id BIGINT,
    buyer       TEXT,
    day         DATE        NOT NULL,
    -- All else that it says.
    contents    JSON        NOT NULL,
    UNIQUE KEY one_per_number (kind, number),
    UNIQUE KEY one_per_source (kind, source_id),
    KEY by_order (order_id),
    KEY by_customer (customer_id),
    KEY by_day (day)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- A document's sums at each rate. It is stored by day, as the report reads it.
CREATE TABLE document_tax (
    day         DATE          NOT NULL,
    document_id BIGINT        NOT NULL,
    position    INT           NOT NULL,
    is_credit   BOOLEAN       NOT NULL,
    country     VARCHAR(2),
    region      VARCHAR(400),
    percent     DECIMAL(9, 4),
    net         BIGINT        NOT NULL,
    tax         BIGINT        NOT NULL,
    PRIMARY KEY (day, document_id, position)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE document_series (
    kind        ENUM ('INVOICE', 'CREDIT_NOTE') NOT NULL PRIMARY KEY,
    last_number BIGINT NOT NULL,
    -- Every order or refund up to this id has its document, or will never need one.
    swept_to    BIGINT NOT NULL
);
INSERT INTO document_series VALUES ('INVOICE', 0, 0), ('CREDIT_NOTE', 0, 0);

ALTER TABLE order_line ADD COLUMN tax_percent DECIMAL(7, 4);

-- OPEN while any of its disputes is, and else the outcome of the last to end.
ALTER TABLE orders ADD COLUMN dispute VARCHAR(8);

-- Whoever writes one holds its order's row. The reference is the provider's.
CREATE TABLE order_dispute (
    order_id  BIGINT       NOT NULL,
    reference VARCHAR(255) NOT NULL,
    status    VARCHAR(8)   NOT NULL,
    PRIMARY KEY (order_id, reference)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

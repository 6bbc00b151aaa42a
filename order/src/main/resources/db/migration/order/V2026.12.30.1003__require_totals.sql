-- These rebuild their tables, which takes long. They are safe to run again after an interruption.
ALTER TABLE orders MODIFY COLUMN subtotal BIGINT NOT NULL;
ALTER TABLE order_line MODIFY COLUMN total BIGINT NOT NULL;
DROP TABLE IF EXISTS order_refund, refund_delivery;

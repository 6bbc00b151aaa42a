DROP TABLE order_refund, refund_delivery;
ALTER TABLE payment DROP KEY by_refund_status, DROP COLUMN refund_status, DROP COLUMN refund_reason, DROP COLUMN refunded_by;
ALTER TABLE orders DROP COLUMN restocked, MODIFY COLUMN subtotal BIGINT NOT NULL;
ALTER TABLE order_line MODIFY COLUMN total BIGINT NOT NULL;

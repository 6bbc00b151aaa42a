-- Each takes a moment, whatever the size of its table.
ALTER TABLE payment DROP KEY by_refund_status;
ALTER TABLE payment DROP COLUMN refund_status, DROP COLUMN refund_reason, DROP COLUMN refunded_by;
ALTER TABLE orders DROP COLUMN restocked;

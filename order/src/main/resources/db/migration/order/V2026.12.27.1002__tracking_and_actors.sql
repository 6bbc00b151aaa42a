-- Each *_by is the id of a person or an API key. It is NULL for what the shop did by itself, and in format 1.
ALTER TABLE orders
    ADD COLUMN carrier         VARCHAR(100),
    ADD COLUMN tracking_number VARCHAR(100),
    ADD COLUMN tracking_url    VARCHAR(2000),
    ADD COLUMN shipped_by      BIGINT,
    ADD COLUMN ended_by        BIGINT;

ALTER TABLE payment ADD COLUMN refunded_by BIGINT;

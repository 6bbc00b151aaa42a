ALTER TABLE product_drop ADD COLUMN verified_email_only BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE drop_entry ADD KEY by_customer (customer_id);

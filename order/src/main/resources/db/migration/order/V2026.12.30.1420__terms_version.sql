ALTER TABLE orders ADD COLUMN terms_version BIGINT;

ALTER TABLE variant ADD COLUMN compare_at_price BIGINT;

-- The steps of the history that changed no status.
ALTER TABLE orders ADD COLUMN address_changes JSON;

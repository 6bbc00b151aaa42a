ALTER TABLE sale_allowance RENAME COLUMN customer_id TO person_id;

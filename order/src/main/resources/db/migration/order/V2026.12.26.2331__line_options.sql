-- A copy of the variant's options when it was ordered. NULL stands for none.
ALTER TABLE order_line ADD COLUMN options JSON;

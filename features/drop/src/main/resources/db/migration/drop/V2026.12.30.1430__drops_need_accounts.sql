ALTER TABLE product_drop DROP COLUMN verified_email_only;

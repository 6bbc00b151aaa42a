ALTER TABLE product ADD COLUMN tax_category VARCHAR(50);
ALTER TABLE variant ADD COLUMN weight_grams INT;

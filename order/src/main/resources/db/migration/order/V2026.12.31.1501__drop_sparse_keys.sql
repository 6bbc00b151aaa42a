-- Each takes a moment, whatever the size of the table.
ALTER TABLE orders DROP KEY one_per_cart, DROP KEY one_per_shipment;
ALTER TABLE orders DROP COLUMN cart_revision;

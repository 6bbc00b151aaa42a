ALTER TABLE orders DROP KEY one_per_cart, DROP KEY one_per_shipment;

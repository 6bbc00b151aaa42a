ALTER TABLE stock_adjustment ADD KEY by_sku (sku);

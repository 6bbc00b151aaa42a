-- An index ends with the primary key, so this one lists the orders of a status newest first.
ALTER TABLE orders ADD KEY by_status (status);

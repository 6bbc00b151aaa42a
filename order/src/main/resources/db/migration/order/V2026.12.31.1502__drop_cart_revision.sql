-- Together with the keys, this would rebuild the table. Alone, each takes a moment.
ALTER TABLE orders DROP COLUMN cart_revision;

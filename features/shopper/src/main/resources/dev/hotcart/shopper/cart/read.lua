-- Reads a cart.
-- KEYS[1]   hash: 'line:SKU' is a quantity, 'revision' a UUID, 'checkouts' some revisions with spaces between them
-- Returns   the hash
return redis.call('HGETALL', KEYS[1])

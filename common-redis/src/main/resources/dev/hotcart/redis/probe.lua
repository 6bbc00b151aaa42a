-- Fails unless this server accepts writes.
-- KEYS[1]  a scratch key
-- Returns  1
redis.call('SET', KEYS[1], '1', 'PX', 1000)
return 1

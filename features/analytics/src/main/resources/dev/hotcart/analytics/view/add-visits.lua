-- Counts views and visitors on one day of a product, or of the shop.
-- KEYS[1]   the HyperLogLog of visitors
-- KEYS[2]   the counter of views
-- ARGV[1]   when both expire, in seconds since 1970
-- ARGV[2]   views to add
-- ARGV[3..] visitors
-- Returns   1
redis.call('PFADD', KEYS[1], unpack(ARGV, 3))
redis.call('INCRBY', KEYS[2], ARGV[2])
redis.call('EXPIREAT', KEYS[1], ARGV[1])
redis.call('EXPIREAT', KEYS[2], ARGV[1])
return 1

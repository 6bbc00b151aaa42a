-- Replaces the Bloom filter in one step, so that no one sees half of it.
-- KEYS[1], ARGV[1]  the bitmap
-- KEYS[2], ARGV[2]  the watermark
-- Returns           1
redis.call('MSET', KEYS[1], ARGV[1], KEYS[2], ARGV[2])
return 1

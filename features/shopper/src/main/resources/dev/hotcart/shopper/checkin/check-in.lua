-- Sets a day's bit.
-- KEYS[1]   bitmap, in which bit 0 is 1 January 2025
-- ARGV      the day's bit, seconds to keep the bitmap
-- Returns   1 if the bit was set already, else 0
local before = redis.call('SETBIT', KEYS[1], ARGV[1], 1)
redis.call('EXPIRE', KEYS[1], ARGV[2])
return before

-- Counts one use in a window that starts with the first.
-- KEYS[1]  the counter, which expires with its window
-- ARGV     quota, window in milliseconds, 1 to use or 0 only to look
-- Returns  {uses granted, milliseconds to wait if the window is full after this}
local quota, used = tonumber(ARGV[1]), tonumber(redis.call('GET', KEYS[1]) or 0)
local granted = used < quota and tonumber(ARGV[3]) or 0
redis.call('INCRBY', KEYS[1], granted)
redis.call('PEXPIRE', KEYS[1], ARGV[2], 'NX')
return {granted, used + granted < quota and 0 or math.max(1, redis.call('PTTL', KEYS[1]))}

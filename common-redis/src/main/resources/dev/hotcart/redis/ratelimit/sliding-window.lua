-- Records one use, unless the last window already holds the quota.
-- KEYS[1]  a sorted set of uses, scored by time
-- ARGV     quota, window in milliseconds, 1 to use or 0 only to look
-- Returns  {uses granted, milliseconds to wait if the window is full}
local quota, window, wanted = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - window)
local used = redis.call('ZCARD', KEYS[1])
if used >= quota then
  return {0, redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] + window - now}
end
if wanted > 0 then
  redis.call('ZADD', KEYS[1], now, time[1] .. '.' .. time[2] .. '.' .. used)
  redis.call('PEXPIRE', KEYS[1], window)
end
return {wanted, 0}

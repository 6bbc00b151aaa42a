-- Takes tokens from a bucket that refills steadily. A missing bucket is a full one.
-- KEYS[1]  a hash of the tokens left and when they were counted
-- ARGV     quota, window in milliseconds, tokens wanted
-- Returns  {tokens granted, milliseconds to wait if the bucket is empty}
local quota, window = tonumber(ARGV[1]), tonumber(ARGV[2])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local bucket = redis.call('HMGET', KEYS[1], 'tokens', 'at')
local elapsed = math.max(0, now - (bucket[2] or now))
local tokens = math.min(quota, (bucket[1] or quota) + elapsed * quota / window)
if tokens < 1 then
  return {0, math.ceil((1 - tokens) * window / quota)}
end
local granted = math.min(math.floor(tokens), tonumber(ARGV[3]))
redis.call('HSET', KEYS[1], 'tokens', tokens - granted, 'at', now)
redis.call('PEXPIRE', KEYS[1], window)
return {granted, 0}

-- Drops a batch's hold on one SKU, and stores a snapshot from MySQL unless a newer one is there.
-- KEYS[1]   the hash of hold.lua
-- ARGV[1]   the batch's id
-- ARGV[2..] only with a snapshot: version, units available, milliseconds until it is stale, milliseconds to keep the key
-- Returns   1 if the snapshot was stored, else 0
redis.call('HDEL', KEYS[1], 'hold:' .. ARGV[1])
if not ARGV[2] or tonumber(ARGV[2]) < tonumber(redis.call('HGET', KEYS[1], 'version') or 0) then
  return 0
end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
redis.call('HSET', KEYS[1], 'version', ARGV[2], 'available', ARGV[3], 'staleAt', now + ARGV[4])
redis.call('PEXPIRE', KEYS[1], ARGV[5])
return 1

-- Stores a cache entry, unless a newer entry or tombstone is there.
-- KEYS[1]  the entry
-- ARGV     version, time read, time to refresh, JSON value, milliseconds to live
-- Returns  1 if stored, else 0
if tonumber(ARGV[1]) < (tonumber(redis.call('HGET', KEYS[1], 'version')) or 0) then
  return 0
end
redis.call('HSET', KEYS[1], 'version', ARGV[1], 'readAt', ARGV[2], 'refreshAt', ARGV[3], 'value', ARGV[4])
redis.call('PEXPIRE', KEYS[1], ARGV[5])
return 1

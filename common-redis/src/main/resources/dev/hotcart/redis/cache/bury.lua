-- Replaces an older cache entry with a tombstone, which holds only the new version, and tells all instances.
-- KEYS[1]  the entry
-- ARGV     version, milliseconds to live, channel, message
-- Returns  how many instances heard
if tonumber(ARGV[1]) > (tonumber(redis.call('HGET', KEYS[1], 'version')) or 0) then
  redis.call('UNLINK', KEYS[1])
  redis.call('HSET', KEYS[1], 'version', ARGV[1])
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
end
return redis.call('PUBLISH', ARGV[3], ARGV[4])

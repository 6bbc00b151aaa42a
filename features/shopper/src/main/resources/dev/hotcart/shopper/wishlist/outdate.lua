-- Drops a copy that is older than a version, and remembers the version.
-- KEYS      as in fill.lua
-- ARGV      the version, seconds to remember it
-- Returns   1 if the version was news, else 0
if tonumber(ARGV[1]) <= tonumber(redis.call('GET', KEYS[2]) or 0) then
  return 0
end
redis.call('DEL', KEYS[1])
redis.call('SET', KEYS[2], ARGV[1], 'EX', ARGV[2])
return 1

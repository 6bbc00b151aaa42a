-- Stores a copy of a wishlist, unless Redis has heard of a newer version.
-- KEYS[1]   set of product ids
-- KEYS[2]   the newest version heard of
-- ARGV      the copy's version, seconds to keep it, then its members
-- Returns   1 if the copy was stored, else 0
if tonumber(ARGV[1]) < tonumber(redis.call('GET', KEYS[2]) or 0) then
  return 0
end
redis.call('DEL', KEYS[1])
redis.call('SADD', KEYS[1], unpack(ARGV, 3))
redis.call('EXPIRE', KEYS[1], ARGV[2])
redis.call('SET', KEYS[2], ARGV[1], 'EX', ARGV[2])
return 1

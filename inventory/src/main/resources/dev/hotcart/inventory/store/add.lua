-- Adds stores to the index.
-- KEYS[1]   GEO set of the stores' ids
-- KEYS[2]   hash from id to the store as JSON
-- KEYS[3]   exists while the index is believed to hold every store
-- ARGV[1]   seconds to believe that, or 0 if these are not all the stores
-- ARGV[2..] for each store: longitude, latitude, id, JSON
-- Returns   1
for i = 2, #ARGV, 4 do
  redis.call('GEOADD', KEYS[1], ARGV[i], ARGV[i + 1], ARGV[i + 2])
  redis.call('HSET', KEYS[2], ARGV[i + 2], ARGV[i + 3])
end
if ARGV[1] ~= '0' then
  redis.call('SET', KEYS[3], 1, 'EX', ARGV[1])
end
return 1

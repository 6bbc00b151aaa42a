-- Finds the nearest stores within a radius.
-- KEYS      as in add.lua
-- ARGV      longitude, latitude, radius in km, the most stores to answer
-- Returns   nothing if the index may lack stores; else 'complete', then each store as JSON
if redis.call('EXISTS', KEYS[1], KEYS[2], KEYS[3]) < 3 then
  return {}
end
local answer = { 'complete' }
local ids = redis.call('GEOSEARCH', KEYS[1], 'FROMLONLAT', ARGV[1], ARGV[2], 'BYRADIUS', ARGV[3], 'km', 'ASC', 'COUNT', ARGV[4])
for _, id in ipairs(ids) do
  table.insert(answer, redis.call('HGET', KEYS[2], id))
end
return answer

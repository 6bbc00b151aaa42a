-- Merges some days of a product, or of the shop.
-- KEYS      for each day, the two keys of add-visits.lua
-- Returns   the distinct visitors, and the views
local logs, views = {}, 0
for i = 1, #KEYS, 2 do
  table.insert(logs, KEYS[i])
  views = views + (redis.call('GET', KEYS[i + 1]) or 0)
end
return {redis.call('PFCOUNT', unpack(logs)), views}

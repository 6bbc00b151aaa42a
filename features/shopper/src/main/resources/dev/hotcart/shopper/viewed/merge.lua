-- Merges views into a customer's list, which stays newest first and names each product once.
-- KEYS[1]   list of 'MILLISECONDS:PRODUCT_ID'
-- ARGV      the list's greatest length, seconds to keep it, then the new entries, newest first
-- Returns   the list's length
local function timeOf(entry)
  return entry and tonumber(string.match(entry, '^%d+')) or -1
end
local old, merged, listed = redis.call('LRANGE', KEYS[1], 0, -1), {}, {}
local nextNew, nextOld = 3, 1
while #merged < tonumber(ARGV[1]) and (ARGV[nextNew] or old[nextOld]) do
  local entry
  if ARGV[nextNew] and timeOf(ARGV[nextNew]) >= timeOf(old[nextOld]) then
    entry, nextNew = ARGV[nextNew], nextNew + 1
  else
    entry, nextOld = old[nextOld], nextOld + 1
  end
  local product = string.match(entry, ':.*')
  if not listed[product] then
    listed[product] = true
    table.insert(merged, entry)
  end
end
redis.call('DEL', KEYS[1])
redis.call('RPUSH', KEYS[1], unpack(merged))
redis.call('EXPIRE', KEYS[1], ARGV[2])
return #merged

-- Notes that the cart's revision is going to checkout, so that its order is taken out even after a crash.
-- KEYS[1]   the hash of read.lua
-- ARGV[1]   the most revisions to remember; the oldest makes room
-- Returns   the hash
local revision, checkouts = unpack(redis.call('HMGET', KEYS[1], 'revision', 'checkouts'))
if revision and redis.call('HLEN', KEYS[1]) > (checkouts and 2 or 1) then
  local open = { revision }
  for earlier in string.gmatch(checkouts or '', '%S+') do
    if earlier ~= revision and #open < tonumber(ARGV[1]) then
      table.insert(open, earlier)
    end
  end
  redis.call('HSET', KEYS[1], 'checkouts', table.concat(open, ' '))
end
return redis.call('HGETALL', KEYS[1])

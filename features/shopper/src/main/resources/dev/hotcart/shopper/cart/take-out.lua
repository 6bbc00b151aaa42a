-- Takes an order's units out of the cart, once: only while the revision that made it is still noted in 'checkouts'.
-- KEYS[1]   the hash of read.lua
-- ARGV[1]   the revision that made the order
-- ARGV[2]   a new revision, for what is left
-- ARGV[3]   seconds to keep a cart with nothing left, which goes back to the ordered revision
-- ARGV[4..] for each line of the order: its field, its quantity
-- Returns   the hash
local noted, others = false, {}
for revision in string.gmatch(redis.call('HGET', KEYS[1], 'checkouts') or '', '%S+') do
  if revision == ARGV[1] then
    noted = true
  else
    table.insert(others, revision)
  end
end
if not noted then
  return redis.call('HGETALL', KEYS[1])
end
for i = 4, #ARGV, 2 do
  if redis.call('HINCRBY', KEYS[1], ARGV[i], '-' .. ARGV[i + 1]) <= 0 then
    redis.call('HDEL', KEYS[1], ARGV[i])
  end
end
redis.call('HDEL', KEYS[1], 'checkouts')
if redis.call('HLEN', KEYS[1]) == 1 then
  redis.call('HSET', KEYS[1], 'revision', ARGV[1])
  redis.call('EXPIRE', KEYS[1], ARGV[3])
else
  redis.call('HSET', KEYS[1], 'revision', ARGV[2])
end
if #others > 0 then
  redis.call('HSET', KEYS[1], 'checkouts', table.concat(others, ' '))
end
return redis.call('HGETALL', KEYS[1])

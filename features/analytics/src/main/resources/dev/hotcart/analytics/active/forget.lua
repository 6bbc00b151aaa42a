-- Parts a customer from their bit offset. The hash keeps its length, which is the next free offset.
-- KEYS[1]   the hash from customer id to bit offset
-- ARGV[1]   the customer's id
-- Returns   1
local offset = redis.call('HGET', KEYS[1], ARGV[1])
if offset then
  redis.call('HSET', KEYS[1], 'erased-' .. offset, offset)
  redis.call('HDEL', KEYS[1], ARGV[1])
end
return 1

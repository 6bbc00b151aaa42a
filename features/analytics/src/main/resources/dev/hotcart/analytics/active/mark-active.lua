-- Marks customers as active on a day and in its month.
-- KEYS[1]   a hash from customer id to bit offset, which only grows: its length is the next free offset
-- KEYS[2]   the day's bitmap
-- KEYS[3]   the month's bitmap
-- ARGV[1]   when the day expires, in seconds since 1970
-- ARGV[2]   when the month expires
-- ARGV[3..] customer ids
-- Returns   1
for i = 3, #ARGV do
  local offset = redis.call('HGET', KEYS[1], ARGV[i])
  if not offset then
    offset = redis.call('HLEN', KEYS[1])
    redis.call('HSET', KEYS[1], ARGV[i], offset)
  end
  if redis.call('SETBIT', KEYS[2], offset, 1) == 0 then
    redis.call('SETBIT', KEYS[3], offset, 1)
  end
end
redis.call('EXPIREAT', KEYS[2], ARGV[1])
redis.call('EXPIREAT', KEYS[3], ARGV[2])
return 1

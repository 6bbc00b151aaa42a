-- Appends an event to an inbox unless it has been there, and wakes the customer's open streams on every instance.
-- KEYS[1]   stream of entries with the fields 'type' and 'data'
-- KEYS[2]   sorted set of the events' ids, by the time of delivery
-- ARGV[1-3] the event's id, type and data
-- ARGV[4-6] the most entries to keep, the most ids to keep, seconds to keep both keys
-- ARGV[7-8] the channel, the customer's id
-- Returns   1 if the event was new, else 0
if redis.call('ZSCORE', KEYS[2], ARGV[1]) then
  return 0
end
local entry = redis.call('XADD', KEYS[1], 'MAXLEN', ARGV[4], '*', 'type', ARGV[2], 'data', ARGV[3])
redis.call('ZADD', KEYS[2], string.match(entry, '^%d+'), ARGV[1])
redis.call('ZREMRANGEBYRANK', KEYS[2], 0, -ARGV[5] - 1)
redis.call('EXPIRE', KEYS[1], ARGV[6])
redis.call('EXPIRE', KEYS[2], ARGV[6])
redis.call('PUBLISH', ARGV[7], ARGV[8])
return 1

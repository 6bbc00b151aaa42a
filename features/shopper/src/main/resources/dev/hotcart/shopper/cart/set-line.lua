-- Sets a line's quantity. A full cart takes no new line, and setting what is already there is not an edit.
-- KEYS[1]   the hash of read.lua
-- ARGV      the line's field, its quantity or 0 to remove it, a new revision, the most lines, seconds to keep the cart
-- Returns   the hash
local before = redis.call('HGET', KEYS[1], ARGV[1]) or '0'
local lines = redis.call('HLEN', KEYS[1])
  - redis.call('HEXISTS', KEYS[1], 'revision')
  - redis.call('HEXISTS', KEYS[1], 'checkouts')
if before == ARGV[2] or (before == '0' and lines >= tonumber(ARGV[4])) then
  return redis.call('HGETALL', KEYS[1])
end
if ARGV[2] == '0' then
  redis.call('HDEL', KEYS[1], ARGV[1])
else
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
end
redis.call('HSET', KEYS[1], 'revision', ARGV[3])
redis.call('EXPIRE', KEYS[1], ARGV[5])
return redis.call('HGETALL', KEYS[1])

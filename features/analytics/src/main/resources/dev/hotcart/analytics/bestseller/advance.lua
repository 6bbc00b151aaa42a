-- Takes the copy of a board from one version to a later one, by writing absolute scores.
-- KEYS[1]   a sorted set of SKUs with their units negated; the member '' holds its version, and so shares its fate
-- ARGV[1]   the version that the copy must have, 0 for none
-- ARGV[2]   the version that it has afterwards
-- ARGV[3]   when it expires, in seconds since 1970, or 0 for never
-- ARGV[4..] scores and SKUs in turn
-- Returns   1, or 0 if the copy has another version and was left alone
if tonumber(redis.call('ZSCORE', KEYS[1], '') or 0) ~= tonumber(ARGV[1]) then
  return 0
end
if ARGV[1] == '0' then
  redis.call('UNLINK', KEYS[1])
end
redis.call('ZADD', KEYS[1], unpack(ARGV, 4))
-- This drops the SKUs with no units left, and the old version with them.
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, '+inf')
redis.call('ZADD', KEYS[1], ARGV[2], '')
if ARGV[3] ~= '0' then
  redis.call('EXPIREAT', KEYS[1], ARGV[3])
end
return 1

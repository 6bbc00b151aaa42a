-- Adds views to the most viewed products of one period.
-- KEYS[1]   a sorted set of product ids with their views negated
-- ARGV[1]   when it expires, in seconds since 1970, or 0 for never
-- ARGV[2..] negated views and product ids in turn
-- Returns   1
for i = 2, #ARGV, 2 do
  redis.call('ZINCRBY', KEYS[1], ARGV[i], ARGV[i + 1])
end
if ARGV[1] ~= '0' then
  redis.call('EXPIREAT', KEYS[1], ARGV[1])
end
return 1

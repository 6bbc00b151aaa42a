-- Reads part of a board, unless the board is older than the reader can accept.
-- KEYS[1]   a sorted set with negated scores; the member '', if there is one, holds its version and sorts last
-- ARGV[1]   the lowest version to accept
-- ARGV[2..] 'ranks', how many to skip and how many to read; or 'member' and a member
-- Returns   nothing if the board is too old; else how many were skipped, then members and scores in turn
if tonumber(redis.call('ZSCORE', KEYS[1], '') or 0) < tonumber(ARGV[1]) then
  return {}
end
local skip, count = ARGV[3], ARGV[4]
if ARGV[2] == 'member' then
  skip, count = redis.call('ZRANK', KEYS[1], ARGV[3]), 1
  if not skip then
    return {'0'}
  end
end
local answer = redis.call('ZRANGE', KEYS[1], skip, skip + count - 1, 'WITHSCORES')
table.insert(answer, 1, tostring(skip))
return answer

-- Counts one use in a window that starts with the first.
-- KEYS[1]  the counter, which expires with its window
-- ARGV     quota, window in milliseconds, 1 to use or 0 only to look
-- Answers  {uses granted, milliseconds to wait if the window is full}
if tonumber(redis.call('GET', KEYS[1]) or 0) >= tonumber(ARGV[1]) then
  return {0, math.max(1, redis.call('PTTL', KEYS[1]))}
end
redis.call('INCRBY', KEYS[1], ARGV[3])
redis.call('PEXPIRE', KEYS[1], ARGV[2], 'NX')
return {tonumber(ARGV[3]), 0}

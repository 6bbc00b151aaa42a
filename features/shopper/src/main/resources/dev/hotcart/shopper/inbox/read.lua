-- Reads an inbox without blocking, so that no reader holds a connection.
-- KEYS[1]   the stream of deliver.lua
-- ARGV      the first id to read, the most entries to read
-- Returns   for each entry: its id, type and data
local answer = {}
for _, entry in ipairs(redis.call('XRANGE', KEYS[1], ARGV[1], '+', 'COUNT', ARGV[2])) do
  table.insert(answer, entry[1])
  table.insert(answer, entry[2][2])
  table.insert(answer, entry[2][4])
end
return answer

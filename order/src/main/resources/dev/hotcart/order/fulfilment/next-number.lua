-- Takes the day's next shipment number, first raising a counter that is missing or behind.
-- KEYS[1]  the day's counter
-- ARGV     the highest number in MySQL, milliseconds to keep the counter
-- Returns  the number
local number = math.max(tonumber(redis.call('GET', KEYS[1]) or 0), tonumber(ARGV[1])) + 1
redis.call('SET', KEYS[1], number, 'PX', ARGV[2])
return number

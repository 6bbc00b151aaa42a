-- Tells how far a board has been copied from MySQL.
-- KEYS[1]   the sorted set of advance.lua
-- Returns   its version, or 0 if there is no copy
return tonumber(redis.call('ZSCORE', KEYS[1], '') or 0)

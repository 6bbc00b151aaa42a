-- Holds units of one SKU for a batch of orders. Sent twice, it changes nothing more.
-- KEYS[1]   a hash: the snapshot (available, version, staleAt), and "hold:ID" = "UNITS LAPSES_AT" for each batch in flight
-- ARGV[1]   this batch's id
-- ARGV[2]   milliseconds until its hold lapses
-- ARGV[3..] the quantity that each order wants
-- Returns   for each order: 0 no snapshot, 1 held, 2 busy (others hold the rest), 3 sold out
local UNKNOWN, HELD, BUSY, SOLD_OUT = 0, 1, 2, 3
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local mine = 'hold:' .. ARGV[1]

local snapshot, heldByOthers = {}, 0
local fields = redis.call('HGETALL', KEYS[1])
for i = 1, #fields, 2 do
  local units, lapsesAt = string.match(fields[i + 1], '^(%d+) (%d+)$')
  if not units then
    snapshot[fields[i]] = tonumber(fields[i + 1])
  elseif tonumber(lapsesAt) <= now then
    redis.call('HDEL', KEYS[1], fields[i])
  elseif fields[i] ~= mine then
    heldByOthers = heldByOthers + units
  end
end

local verdicts, held = {}, 0
for i = 3, #ARGV do
  local quantity = tonumber(ARGV[i])
  if (snapshot.staleAt or 0) <= now then
    verdicts[i - 2] = UNKNOWN
  elseif quantity > snapshot.available then
    verdicts[i - 2] = SOLD_OUT
  elseif quantity > snapshot.available - heldByOthers - held then
    verdicts[i - 2] = BUSY
  else
    verdicts[i - 2] = HELD
    held = held + quantity
  end
end

if held > 0 then
  redis.call('HSET', KEYS[1], mine, string.format('%d %d', held, now + ARGV[2]))
  redis.call('PEXPIRE', KEYS[1], ARGV[2])
end
return verdicts

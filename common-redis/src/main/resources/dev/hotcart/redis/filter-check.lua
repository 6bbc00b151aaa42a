-- Asks the Bloom filter about one id. Checking in one script means that it cannot vanish half way.
-- KEYS[1]   the bitmap
-- KEYS[2]   the watermark
-- ARGV[1]   the id, padded like the watermark
-- ARGV[2..] its 32-bit hashes
-- Returns   0 if the id certainly does not exist, else 1
local watermark = redis.call('GET', KEYS[2])
local bits = redis.call('STRLEN', KEYS[1]) * 8
if not watermark or bits == 0 or ARGV[1] >= watermark then
  return 1
end
for i = 2, #ARGV do
  if redis.call('GETBIT', KEYS[1], ARGV[i] % bits) == 0 then
    return 0
  end
end
return 1

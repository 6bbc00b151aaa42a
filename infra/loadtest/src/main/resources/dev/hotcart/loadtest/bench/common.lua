-- What the scripts share. The first argument of each is a name for the run: eight hex digits.
local common = {}

local run, sent = "", 0
local authorizations = {}
local threads = {}

-- The headers that name a caller: the holder of this token, or with none a visitor.
function common.as(token)
  return "Host: " .. wrk.host .. "\r\n" .. (token and "Authorization: Bearer " .. token .. "\r\n" or "")
end

function common.init(args)
  run = args[1]
  math.randomseed(tonumber(run, 16))
  for token in io.lines("tokens.txt") do
    authorizations[#authorizations + 1] = common.as(token)
  end
end

-- Requests are put together by hand: wrk.format is slower, and wrk shares its cores with the shop.
-- Without a caller, they come from any of the regular customers.
local function head(method, path, caller)
  return method .. " /api/v1" .. path .. " HTTP/1.1\r\n" .. (caller or authorizations[math.random(#authorizations)])
end

function common.get(path, caller)
  return head("GET", path, caller) .. "\r\n"
end

function common.line(sku)
  return '{"sku":"' .. sku .. '","quantity":1}'
end

-- A key starts at random, as a UUID does, so that MySQL's index gets no easy ride.
function common.order(lines, terms, caller)
  sent = sent + 1
  local key = string.format("%08x-%s-%018d", math.random(0x7fffffff), run, sent)
  local body = '{"lines":[' .. lines .. "]" .. (terms or "") .. "}"
  return head("POST", "/orders", caller) .. "Idempotency-Key: " .. key
    .. "\r\nContent-Type: application/json\r\nContent-Length: " .. #body .. "\r\n\r\n" .. body
end

function setup(thread)
  threads[#threads + 1] = thread
end

-- Prints the line that Wrk.java reads. A status from 400 up is a failure, unless the script counts its own `unexpected`.
function done(summary, latency)
  local errors = summary.errors
  local failures = (threads[1]:get("unexpected") or errors.status)
    + errors.connect + errors.read + errors.write + errors.timeout
  print(string.format('{"answers":%d,"failures":%d,"seconds":%f,"medianMillis":%f,"p99Millis":%f}',
    summary.requests, failures, summary.duration / 1e6, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3))
end

return common

-- Enters each customer in one draw after another. Arguments: run, a file of tokens, how many entries to skip.
-- A line of draws.txt holds a draw's id and its SKUs, or a line's id alone. After the last draw, it repeats the first.
require("common")

local tokens, draws, sent = {}, {}, 0

function init(args)
  for token in io.lines(args[2]) do
    tokens[#tokens + 1] = token
  end
  sent = tonumber(args[3])
  for line in io.lines("draws.txt") do
    local words = {}
    for word in line:gmatch("%S+") do
      words[#words + 1] = word
    end
    draws[#draws + 1] = words
  end
end

function request()
  local draw = draws[math.floor(sent / #tokens) % #draws + 1]
  local person = sent % #tokens
  local body = #draw == 1 and "{}" or '{"sku":"' .. draw[2 + person % (#draw - 1)] .. '","quantity":1}'
  sent = sent + 1
  return "PUT /api/v1/drops/" .. draw[1] .. "/entry HTTP/1.1\r\nHost: " .. wrk.host
    .. "\r\nAuthorization: Bearer " .. tokens[person + 1]
    .. "\r\nContent-Type: application/json\r\nContent-Length: " .. #body .. "\r\n\r\n" .. body
end

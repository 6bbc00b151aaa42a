-- Places each order with a new token, on a new connection. Arguments: run, the SKU, the first stranger's number.
local common = require("common")

local sku, number

function init(args)
  common.init(args)
  sku, number = args[2], tonumber(args[3]) - 1
end

function request()
  number = number + 1
  return common.order(common.line(sku), nil, common.as(string.format("%064d", number)) .. "Connection: close\r\n")
end

-- Places orders. Arguments: run and one SKU; or run, a prefix and a count, for three lines of numbered SKUs.
local common = require("common")

local sku, skus

function init(args)
  common.init(args)
  sku, skus = args[2], tonumber(args[3])
end

function request()
  if not skus then
    return common.order(common.line(sku))
  end
  local a, b, c
  repeat
    a, b, c = math.random(skus), math.random(skus), math.random(skus)
  until a ~= b and b ~= c and a ~= c
  return common.order(common.line(sku .. a) .. "," .. common.line(sku .. b) .. "," .. common.line(sku .. c))
end

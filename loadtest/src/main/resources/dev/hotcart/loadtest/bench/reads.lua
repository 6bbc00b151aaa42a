-- Reads products by Zipf's law. Arguments: run, the highest id.
local common = require("common")

local products

function init(args)
  common.init(args)
  products = tonumber(args[2])
end

function request()
  return common.get("/products/" .. math.floor((products + 1) ^ math.random()))
end

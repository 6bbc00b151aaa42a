-- Reads products by Zipf's law. Arguments: run, the highest id, and "anonymous" to send no token.
local common = require("common")

local products, caller

function init(args)
  common.init(args)
  products = tonumber(args[2])
  caller = args[3] == "anonymous" and common.as(nil) or nil
end

function request()
  return common.get("/products/" .. math.floor((products + 1) ^ math.random()), caller)
end

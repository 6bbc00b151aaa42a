-- Places orders with a coupon and an address. Arguments: run; a SKU, which also names the coupon; a method.
local common = require("common")
local line, terms

function init(args)
  common.init(args)
  line = common.line(args[2])
  terms = string.format(',"coupon":"%s","shippingMethodId":"%s","shipTo":{"name":"Ada","street":"1 Main Street",'
    .. '"city":"Ottawa","region":"ON","country":"CA"}', args[2], args[3])
end

function request()
  return common.order(line, terms)
end

-- Places orders with a pause between them, in which the shop falls idle. Arguments: run, SKU.
require("orders")

function delay()
  return 50
end

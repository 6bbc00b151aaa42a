-- Orders a sold-out SKU. Arguments: run, SKU.
require("orders")

unexpected = 0

function response(status, _, body)
  if status ~= 409 or not body:find('"sold-out"', 1, true) then
    unexpected = unexpected + 1
  end
end

-- Polls a line, with no token. Arguments: run, the drop's id.
require("common")

function init(args)
  wrk.path = "/api/v1/drops/" .. args[2] .. "/line"
end

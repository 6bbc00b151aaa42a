-- Sends each line of payments.txt (id, timestamp, signature, body) to the webhook, and then stops.
require("common")

local requests, sent = {}, 0

function init()
  for line in io.lines("payments.txt") do
    local id, timestamp, signature, body = line:match("(%S+) (%S+) (%S+) (.+)")
    requests[#requests + 1] = wrk.format("POST", "/api/v1/webhooks/payments", {
      ["Content-Type"] = "application/json",
      ["webhook-id"] = id,
      ["webhook-timestamp"] = timestamp,
      ["webhook-signature"] = signature,
    }, body)
  end
end

function request()
  sent = math.min(sent + 1, #requests)
  if sent == #requests then
    wrk.thread:stop()
  end
  return requests[sent]
end

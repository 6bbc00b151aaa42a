/** The state of the three servers. The health route needs no login, so it answers while MySQL is down. */
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { badge } from "../parts/text.js";

const SERVERS = { mysql: "MySQL", redis: "Redis", kafka: "Kafka" };

/** @type {() => Promise<{ components?: Record<string, { status: string }> }>} */
const readHealth = () =>
  fetch("/actuator/health", { signal: AbortSignal.timeout(5000) })
    .then((response) => response.json())
    .catch(() => ({}));

export function ServerStates() {
  const components = useLoad("health", readHealth, 2000).data?.components;
  return h(
    "div.row",
    { id: "servers" },
    Object.entries(SERVERS).map(([key, name]) => state(name, components?.[key]?.status)),
  );
}

/** @type {(name: string, status?: string) => import("../lib/preact.js").Child} */
function state(name, status) {
  if (!status) return badge(`${name} unknown`, "plain");
  return status === "UP" ? badge(`${name} up`, "good") : badge(`${name} down`, "bad");
}

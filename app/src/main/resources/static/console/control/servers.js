/** The state of the three servers. The health route needs no login, so it answers while MySQL is down. */
import { h } from "../lib/dom.js";
import { repeat } from "../lib/time.js";
import { badge } from "../lib/widgets.js";

const SERVERS = { mysql: "MySQL", redis: "Redis", kafka: "Kafka" };

/** @param {AbortSignal} signal */
export function serverStates(signal) {
  const states = h("div.row", { id: "servers" });
  repeat(2000, signal, async () => {
    /** @type {{ components?: Record<string, { status: string }> }} */
    const { components } = await fetch("/actuator/health", { signal: AbortSignal.timeout(5000) })
      .then((response) => response.json())
      .catch(() => ({}));
    states.replaceChildren(...Object.entries(SERVERS).map(([key, name]) => state(name, components?.[key]?.status)));
  });
  return states;
}

/** @type {(name: string, status?: string) => HTMLElement} */
function state(name, status) {
  if (!status) return badge(`${name} unknown`, "plain");
  return status === "UP" ? badge(`${name} up`, "good") : badge(`${name} down`, "bad");
}

/** The charts that /admin/pulse feeds. */
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { repeat } from "../lib/time.js";
import { messageOf } from "../lib/widgets.js";
import { COLOURS, chart } from "./chart.js";
import { panel } from "./panel.js";
import { Rates } from "./rates.js";

const { green, orange, blue, purple } = COLOURS;
const CACHE_LEVELS = ["local", "redis", "filter", "mysql"];

/** @param {AbortSignal} signal */
export function pulseCharts(signal) {
  const checkout = chart({ Orders: green, Refusals: orange }, signal);
  const batches = chart({ "Requests per batch": purple }, signal);
  const cache = chart({ Local: green, Redis: blue, Bloom: purple, MySQL: orange }, signal);
  const outbox = chart({ "Events waiting for Kafka": blue }, signal);
  const failure = h("p.failure.banner", { role: "alert" });
  const rates = new Rates();

  /** @param {import("../lib/types.js").Pulse} pulse */
  function draw(pulse) {
    rates.add(pulse);
    checkout.add(
      rates.perSecond((total) => total.orders),
      rates.perSecond((total) => total.refusals),
    );
    batches.add(rates.perSecond((total) => total.batchedRequests) / rates.perSecond((total) => total.batches) || 0);
    cache.add(...CACHE_LEVELS.map((level) => rates.perSecond((total) => total.cacheReads[level])));
    outbox.add(pulse.outboxBacklog);
    failure.textContent = "";
  }

  repeat(1000, signal, () =>
    api.get("/admin/pulse").then(draw, (error) => (failure.textContent = `The charts are paused. ${messageOf(error)}`)),
  );
  return {
    failure,
    checkout: h("div.wide", panel("Checkouts per second", null, checkout.element)),
    batches: panel("Batch size", null, batches.element),
    cache: panel("Cache reads per second", null, cache.element),
    outbox: panel("Outbox backlog", null, outbox.element),
  };
}

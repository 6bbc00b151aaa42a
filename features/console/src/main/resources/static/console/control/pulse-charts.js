/** The charts that /admin/pulse feeds. */
import { api } from "../lib/api.js";
import { h, useState } from "../lib/preact.js";
import { messageOf } from "../lib/problem.js";
import { COLOURS, Chart } from "./chart.js";
import { panel } from "./panel.js";
import { Rates } from "./rates.js";
import { useSamples } from "./samples.js";

/** @import { Child } from "../lib/preact.js" */

const { green, orange, blue, purple } = COLOURS;

/** @param {{ second: Child }} props a panel to put beside the first chart */
export function PulseCharts({ second }) {
  const [rates] = useState(() => new Rates());
  const samples = useSamples(async () => readingOf(await api.get("/admin/pulse"), rates));
  const error = samples.at(-1)?.error;
  /** @param {Record<string, string>} lines */
  const chart = (lines) => h(Chart, { lines, samples });
  return [
    error ? h("p.failure.banner.full", { role: "alert" }, `The charts are paused. ${messageOf(error)}`) : null,
    panel({ title: "Checkouts per second", size: "half" }, chart({ Orders: green, Refusals: orange })),
    second,
    panel({ title: "Batch size" }, chart({ "Requests per batch": purple })),
    panel({ title: "Cache reads per second" }, chart({ Local: green, Redis: blue, Bloom: purple, MySQL: orange })),
    panel({ title: "Outbox backlog" }, chart({ "Events waiting for Kafka": blue })),
  ];
}

/** @type {(pulse: import("../lib/types.js").Pulse, rates: Rates) => Record<string, number>} */
function readingOf(pulse, rates) {
  rates.add(pulse);
  /** @param {string} level */
  const cacheReads = (level) => rates.perSecond((total) => total.cacheReads[level]);
  return {
    Orders: rates.perSecond((total) => total.orders),
    Refusals: rates.perSecond((total) => total.refusals),
    "Requests per batch":
      rates.perSecond((total) => total.batchedRequests) / rates.perSecond((total) => total.batches) || 0,
    Local: cacheReads("local"),
    Redis: cacheReads("redis"),
    Bloom: cacheReads("filter"),
    MySQL: cacheReads("mysql"),
    "Events waiting for Kafka": pulse.outboxBacklog,
  };
}

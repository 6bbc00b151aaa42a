/** One SKU's stock as MySQL has it: the last demo's, or else the newest product's. */
import { api } from "../lib/api.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { messageOf } from "../lib/problem.js";
import { tabStore } from "../lib/store.js";
import { COLOURS, Chart } from "./chart.js";
import { panel } from "./panel.js";
import { useSamples } from "./samples.js";

export const watchedSku = tabStore("watched-sku", "");

export function StockChart() {
  /** @type {import("../lib/load.js").Loaded<import("../lib/types.js").Page<import("../lib/types.js").Product>>} */
  const newest = useLoad("newest", () => api.get("/products", { limit: "1" }));
  const sku = watchedSku.use() || (newest.data?.items[0]?.variants[0].sku ?? "");
  const choice = h("input", {
    "aria-label": "SKU to watch",
    placeholder: "SKU",
    maxLength: 64,
    value: sku,
    onChange: (/** @type {{ currentTarget: HTMLInputElement }} */ event) => watchedSku.set(event.currentTarget.value),
  });
  return panel({ title: "Stock", control: choice, size: "half" }, h(Levels, { key: sku, sku }));
}

/** @param {{ sku: string }} props */
function Levels({ sku }) {
  const samples = useSamples(async () => {
    /** @type {import("../lib/types.js").Stock | ""} */
    const level = sku && (await api.get("/admin/stock", { sku }));
    return level ? { Available: level.available, Reserved: level.reserved, Sold: level.sold } : null;
  });
  const error = samples.at(-1)?.error;
  const lines = { Available: COLOURS.blue, Reserved: COLOURS.orange, Sold: COLOURS.green };
  return [h(Chart, { lines, samples }), error ? h("p.failure", messageOf(error)) : null];
}

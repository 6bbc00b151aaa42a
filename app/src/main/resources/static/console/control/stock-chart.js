/** One SKU's stock as MySQL has it. */
import { api } from "../lib/api.js";
import { h, input } from "../lib/dom.js";
import { repeat } from "../lib/time.js";
import { messageOf } from "../lib/widgets.js";
import { COLOURS, chart } from "./chart.js";
import { panel } from "./panel.js";

/** @param {AbortSignal} signal */
export function stockChart(signal) {
  const stock = chart({ Available: COLOURS.blue, Reserved: COLOURS.orange, Sold: COLOURS.green }, signal);
  const failure = h("p.failure");
  const choice = input({
    ariaLabel: "SKU to watch",
    placeholder: "SKU",
    maxLength: 64,
    onchange: () => watch(choice.value),
  });
  let watched = "";

  /** @param {string} sku */
  function watch(sku) {
    watched = choice.value = sku;
    stock.clear();
  }

  async function sample() {
    if (!watched) {
      const newest = (await api.get("/products", { limit: "1" })).items[0];
      if (!watched && newest && document.activeElement !== choice) watch(newest.variants[0].sku);
    }
    const sku = watched;
    /** @type {import("../lib/types.js").Stock | ""} */
    const level = sku && (await api.get("/admin/stock", { sku }));
    if (level && sku === watched) stock.add(level.available, level.reserved, level.sold);
    failure.textContent = "";
  }

  repeat(1000, signal, () => sample().catch((error) => (failure.textContent = messageOf(error))));
  return { element: h("div.wide", panel("Stock", choice, stock.element, failure)), watch };
}

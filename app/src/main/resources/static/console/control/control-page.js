import { h } from "../lib/dom.js";
import { aboutShop } from "../lib/shop.js";
import { flashSalePanel } from "./flash-sale-panel.js";
import { auditPanel, deadLettersPanel, refundsPanel } from "./housekeeping.js";
import { bestSellersPanel, mostViewedPanel, visitorsPanel } from "./leaderboards.js";
import { pulseCharts } from "./pulse-charts.js";
import { serverStates } from "./servers.js";
import { stockChart } from "./stock-chart.js";

/** @type {import("../lib/types.js").Page} */
export async function controlPage({ signal }) {
  const { isDemo } = await aboutShop();
  const pulse = pulseCharts(signal);
  const stock = stockChart(signal);
  return h(
    "div",
    h("div.title", h("h1", "Control room"), serverStates(signal)),
    pulse.failure,
    h(
      "div.panels",
      isDemo && flashSalePanel(signal, stock.watch),
      [pulse.checkout, stock.element, pulse.batches, pulse.cache, pulse.outbox],
      [bestSellersPanel, mostViewedPanel, visitorsPanel].map((panel) => panel(signal)),
      [auditPanel, refundsPanel, deadLettersPanel].map((panel) => panel(signal)),
    ),
  );
}

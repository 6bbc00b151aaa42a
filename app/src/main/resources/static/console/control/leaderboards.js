/** What sells, what is looked at, and by how many. */
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { empty } from "../lib/widgets.js";
import { figures, live, panel } from "./panel.js";

/** @typedef {{ rank: number, name: ?string, units?: number, views?: number }} Standing */

const PERIODS = { day: "Today", week: "This week", all: "All time" };

/** @param {AbortSignal} signal */
export const bestSellersPanel = (signal) => board("Best sellers", "best-sellers", "Nothing is paid for yet.", signal);

/** @param {AbortSignal} signal */
export const mostViewedPanel = (signal) => board("Most viewed", "most-viewed", "No product is viewed yet.", signal);

/** @param {AbortSignal} signal */
export function visitorsPanel(signal) {
  const visits = live(async () => {
    const { uniqueVisitors, views } = await api.get("/admin/visitors");
    return figures({ "Unique visitors": uniqueVisitors, "Product views": views });
  }, signal);
  return panel("Visitors today", null, visits.element);
}

/** @type {(title: string, name: string, ifEmpty: string, signal: AbortSignal) => HTMLElement} */
function board(title, name, ifEmpty, signal) {
  const period = document.createElement("select");
  period.ariaLabel = `Period of ${title}`;
  period.append(...Object.entries(PERIODS).map(([value, label]) => new Option(label, value)));
  const standings = live(async () => {
    /** @type {import("../lib/types.js").List<Standing>} */
    const { items } = await api.get(`/leaderboards/${name}`, { period: period.value, limit: "5" });
    return items.length ? h("ol.entries", items.map(row)) : empty(ifEmpty);
  }, signal);
  period.onchange = standings.refresh;
  return panel(title, period, standings.element);
}

/** @param {Standing} standing */
function row({ rank, name, units, views }) {
  return h(
    "li",
    h("span.muted", String(rank)),
    h("span.grow", name ?? "No longer sold"),
    h("strong", number(units ?? views ?? 0)),
  );
}

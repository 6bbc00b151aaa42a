/** What sells, what is looked at, and by how many. */
import { api } from "../lib/api.js";
import { number } from "../lib/format.js";
import { useLoad } from "../lib/load.js";
import { h, useState } from "../lib/preact.js";
import { empty, loaded } from "../parts/states.js";
import { figures, link } from "../parts/text.js";
import { REFRESH_MILLIS, panel } from "./panel.js";

/** @typedef {{ rank: number, name: ?string, sku?: string, productId?: string, units?: number, views?: number }} Standing */

const PERIODS = { day: "Today", week: "This week", all: "All time" };

/** @param {{ title: string, name: string, ifEmpty: string }} props */
export function Leaderboard({ title, name, ifEmpty }) {
  const [period, setPeriod] = useState("day");
  /** @type {import("../lib/load.js").Loaded<import("../lib/types.js").Page<Standing>>} */
  const board = useLoad(period, () => api.get(`/leaderboards/${name}`, { period, limit: "5" }), REFRESH_MILLIS);
  const onChange = (/** @type {{ currentTarget: HTMLSelectElement }} */ event) => setPeriod(event.currentTarget.value);
  const control = h(
    "select",
    { "aria-label": `Period of ${title}`, onChange },
    Object.entries(PERIODS).map(([value, label]) => h("option", { value }, label)),
  );
  return panel(
    { title, control },
    loaded(board, ({ items }) => (items.length ? h("ol.entries", items.map(row)) : empty(ifEmpty))),
  );
}

/**
 * Names repeat, among a product's variants above all, so each row also has its SKU or its id.
 *
 * @param {Standing} standing
 */
const row = ({ rank, name, sku, productId, units, views }) =>
  h(
    "li",
    { key: sku ?? productId },
    h("span.muted", String(rank)),
    h("div.grow", name ?? "No longer sold", h("small.muted", sku ?? link(`/office/products/${productId}`, productId))),
    h("strong", number(units ?? views ?? 0)),
  );

export function VisitorsPanel() {
  /** @type {import("../lib/load.js").Loaded<{ uniqueVisitors: number, views: number }>} */
  const visits = useLoad("visitors", () => api.get("/admin/visitors"), REFRESH_MILLIS);
  return panel(
    { title: "Visitors today" },
    // A HyperLogLog can count too many, but each visitor made a view.
    loaded(visits, ({ uniqueVisitors, views }) =>
      figures({ "Unique, an estimate": Math.min(uniqueVisitors, views), "Product views": views }),
    ),
  );
}

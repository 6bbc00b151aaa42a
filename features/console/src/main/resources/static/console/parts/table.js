/** Tables. In a narrow space each row becomes a card, whose cells repeat their column's label. */
import { h } from "../lib/preact.js";
import { empty, listed } from "./states.js";

/** @import { Child } from "../lib/preact.js" */

/**
 * @template T
 * @typedef {Record<string, (item: T) => Child>} Columns by their labels
 */

/** @type {<T extends object>(items: T[], columns: Columns<T>) => Child} */
export function table(items, columns) {
  const labels = Object.keys(columns).map((label) => h("th", { scope: "col", "data-label": label }, label));
  const rows = items.map((item, i) =>
    h(
      "tr",
      { key: "id" in item ? item.id : i },
      Object.entries(columns).map(([label, cell]) => h("td", { "data-label": label }, cell(item))),
    ),
  );
  return h("div.table", h("table", h("thead", h("tr", labels)), h("tbody", rows)));
}

/** @type {<T extends object>(list: import("../lib/list.js").List<T>, ifEmpty: string, columns: Columns<T>) => Child} */
export const listTable = (list, ifEmpty, columns) => listed(list, empty(ifEmpty), (items) => table(items, columns));

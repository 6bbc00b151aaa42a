import { api } from "../lib/api.js";
import { download, showDocument } from "../lib/documents.js";
import { useList } from "../lib/list.js";
import { useLoad } from "../lib/load.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { shop } from "../lib/shop.js";
import { shopNow } from "../lib/time.js";
import { go } from "../lib/visit.js";
import { button } from "../parts/button.js";
import { Form } from "../parts/form.js";
import { empty, loaded } from "../parts/states.js";
import { listTable, table } from "../parts/table.js";
import { link, title } from "../parts/text.js";

/**
 * @typedef {{ country: ?string, region: ?string, percent: ?number, net: number, tax: number, refundedNet: number,
 *   refundedTax: number }} TaxLine
 * @typedef {{ number: string, kind: string, day: string, orderId: string, total: number }} Document
 */

/** @type {import("../parts/field.js").FieldSpec[]} */
const PERIOD = [
  { name: "from", label: "First day", required: true, attributes: { type: "date" } },
  { name: "to", label: "Last day", required: true, attributes: { type: "date" } },
];

/** @type {import("../parts/table.js").Columns<TaxLine>} */
const SUMS = {
  Where: ({ country, region }) => [country ?? "Unknown", region].filter(Boolean).join("-"),
  Rate: ({ percent }) => (percent === null ? "Not recorded" : `${percent}%`),
  Net: ({ net }) => money(net),
  Tax: ({ tax }) => money(tax),
  "Refunded net": ({ refundedNet }) => money(refundedNet),
  "Refunded tax": ({ refundedTax }) => money(refundedTax),
};

/** @type {import("../parts/table.js").Columns<Document>} */
const DOCUMENTS = {
  Number: ({ number, kind, orderId }) =>
    button(number, () => showDocument(`/admin/orders/${orderId}/${kind === "INVOICE" ? "invoice" : "credit-notes"}`)),
  Day: ({ day }) => day,
  Order: ({ orderId }) => link(`/office/orders/${orderId}`, orderId),
  Total: ({ kind, total }) => money(kind === "INVOICE" ? total : -total),
};

/** @type {import("../routes.js").Page} */
export function Reports({ query }) {
  const today = new Date(shopNow()).toLocaleDateString("sv", { timeZone: shop.zone });
  const period = { from: query.from ?? today.replace(/\d+$/, "01"), to: query.to ?? today };
  /** @type {import("../lib/load.js").Loaded<{ items: TaxLine[] }>} */
  const report = useLoad(`${period.from} ${period.to}`, () => api.get("/admin/reports/tax", period));
  const documents = useList("/admin/invoices", period);
  const save = () =>
    download(`tax-${period.from}-${period.to}.csv`, "/admin/reports/tax", { ...period, format: "csv" });
  return [
    title("Reports", button("Download the tax report", save)),
    h(
      "div.stack",
      h(Form, {
        fields: PERIOD,
        initial: period,
        layout: "row",
        verb: "Show",
        action: (days) => go("/office/reports", days),
      }),
      h("h2", "Tax"),
      loaded(report, ({ items }) =>
        items.length ? table(items, SUMS) : empty("Nothing was paid or refunded on these days."),
      ),
      h("h2", "Invoices and credit notes"),
      listTable(documents, "There are none on these days.", DOCUMENTS),
    ),
  ];
}

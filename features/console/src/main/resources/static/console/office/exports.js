import { download } from "../lib/documents.js";
import { h } from "../lib/preact.js";
import { may } from "../lib/session.js";
import { button } from "../parts/button.js";
import { Form } from "../parts/form.js";
import { title } from "../parts/text.js";

/** @type {import("../parts/field.js").FieldSpec[]} */
const PERIOD = [
  { name: "from", label: "Placed from", kind: "time" },
  { name: "to", label: "Placed before", kind: "time" },
];

export const Exports = () => [
  title("Exports"),
  h(
    "div.stack",
    may("SUPPORT") &&
      h(
        "section.card.stack",
        h("h2", "Orders"),
        h("p.muted", "A row for each line, with its tax and refunds."),
        h(Form, {
          fields: PERIOD,
          layout: "row",
          verb: "Download the orders",
          action: (period) => download("orders.csv", "/admin/exports/orders", period),
        }),
      ),
    may("CATALOG") &&
      h(
        "section.card.stack",
        h("h2", "Products"),
        h("p.muted", "In Shopify’s format, which imports back."),
        h(
          "p",
          button("Download the products", () => download("products.csv", "/admin/exports/products"), {
            look: "primary",
          }),
        ),
      ),
  ),
];

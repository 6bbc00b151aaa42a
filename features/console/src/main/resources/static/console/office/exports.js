import { send, withQuery } from "../lib/api.js";
import { saveFile } from "../lib/download.js";
import { h } from "../lib/preact.js";
import { may } from "../lib/session.js";
import { button } from "../parts/button.js";
import { Form } from "../parts/form.js";
import { title } from "../parts/text.js";

const DOWNLOAD_MILLIS = 600_000;

/** @type {import("../parts/field.js").FieldSpec[]} */
const PERIOD = [
  { name: "from", label: "Placed from", kind: "time" },
  { name: "to", label: "Placed before", kind: "time" },
];

/**
 * A plain link could not carry the token.
 *
 * @type {(name: string, query?: import("../lib/api.js").Query) => Promise<void>}
 */
async function download(name, query = {}) {
  const response = await send("GET", withQuery(`/admin/exports/${name}`, query), {
    signal: AbortSignal.timeout(DOWNLOAD_MILLIS),
  });
  saveFile(`${name}.csv`, await response.blob());
}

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
          action: (period) => download("orders", period),
        }),
      ),
    may("CATALOG") &&
      h(
        "section.card.stack",
        h("h2", "Products"),
        h("p.muted", "In Shopify’s format, which imports back."),
        h(
          "p",
          button("Download the products", () => download("products"), { look: "primary" }),
        ),
      ),
  ),
];

import { api } from "../lib/api.js";
import { showDocument } from "../lib/documents.js";
import { h, useState } from "../lib/preact.js";
import { button } from "../parts/button.js";
import { Form } from "../parts/form.js";
import { table } from "../parts/table.js";
import { figures, title } from "../parts/text.js";

/** @typedef {{ row: number, orderId: string, result: string, detail?: string }} RowResult */

const UPLOAD_MILLIS = 600_000;
const MAX_ROWS_SHOWN = 500;

/** @param {RowResult[]} rows */
function outcome(rows) {
  const those = (/** @type {string} */ result) => rows.filter((row) => row.result === result);
  const refused = those("REFUSED");
  return h(
    "section.stack",
    { role: "status" },
    figures({
      Shipped: those("SHIPPED").length,
      Corrected: those("TRACKING_CORRECTED").length,
      Unchanged: those("UNCHANGED").length,
      Refused: refused.length,
    }),
    refused.length > 0 &&
      table(refused.slice(0, MAX_ROWS_SHOWN), {
        Row: ({ row }) => row,
        Order: ({ orderId }) => orderId,
        Why: ({ detail }) => detail,
      }),
  );
}

export function Shipments() {
  const [rows, setRows] = useState(/** @type {?RowResult[]} */ (null));

  /** @param {import("../parts/form.js").Values} values */
  async function upload({ file }) {
    setRows(null);
    const options = { headers: { "Content-Type": "text/csv" }, signal: AbortSignal.timeout(UPLOAD_MILLIS) };
    setRows((await api.post("/admin/shipments", file, options)).items);
  }

  return [
    title(
      "Shipments",
      button("Print the packing slips", () => showDocument("/admin/packing-slips")),
    ),
    h(
      "div.stack",
      h(
        "section.card",
        h(Form, {
          fields: [
            {
              name: "file",
              label: "The carrier's file",
              kind: "file",
              required: true,
              hint: "CSV with the columns Order id, Carrier and Tracking number",
            },
          ],
          verb: "Mark as shipped",
          action: upload,
        }),
      ),
      rows && outcome(rows),
    ),
  ];
}

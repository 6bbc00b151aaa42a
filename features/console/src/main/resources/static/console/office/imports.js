import { api, withQuery } from "../lib/api.js";
import { dateTime, number } from "../lib/format.js";
import { useList } from "../lib/list.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { may } from "../lib/session.js";
import { useRepeat } from "../lib/time.js";
import { go } from "../lib/visit.js";
import { askFirst } from "../parts/dialog.js";
import { Form } from "../parts/form.js";
import { loaded } from "../parts/states.js";
import { listTable, table } from "../parts/table.js";
import { badge, figures, link, title } from "../parts/text.js";

/**
 * @import { FieldSpec } from "../parts/field.js"
 * @typedef {{ row: number, column: string, severity: "ERROR" | "WARNING", message: string }} ImportProblem
 * @typedef {{ id: string, createdAt: string, status: "RUNNING" | "DONE" | "FAILED", dryRun: boolean, percent: number,
 *   rows: number, products: number, variants: number, errors: number, warnings: number,
 *   problems: ImportProblem[] }} Import
 */

const MAX_MIB = 100;
const UPLOAD_MILLIS = 600_000;

/** @type {FieldSpec[]} */
const FIELDS = [
  { name: "file", label: "A product export of Shopify or WooCommerce", kind: "file", required: true },
  { name: "dryRun", label: "Only check the file, and change nothing", kind: "checkbox" },
];
/** @type {FieldSpec} */
const SETS_STOCK = { name: "setsStock", label: "Overwrite the stock of existing SKUs too", kind: "checkbox" };

/** @param {import("../parts/form.js").Values} values */
async function upload({ file, dryRun, setsStock }) {
  // The shop would end the upload, which a browser reports only as a broken connection.
  if (file.size > MAX_MIB * 2 ** 20) throw new Error(`This file is larger than ${MAX_MIB} MiB. Split it.`);
  const path = withQuery("/admin/imports", { dryRun: String(dryRun), stock: setsStock ? "set" : "new" });
  const { id } = await api.post(path, file, {
    headers: { "Content-Type": "text/csv" },
    signal: AbortSignal.timeout(UPLOAD_MILLIS),
  });
  go(`/office/imports/${id}`);
}

/** @param {Import} run */
function importBadge({ status, dryRun }) {
  if (status === "DONE") return badge(dryRun ? "Checked" : "Done", "good");
  return status === "RUNNING" ? badge("Running", "warning") : badge("Failed", "bad");
}

export function Imports() {
  /** @type {import("../lib/list.js").List<Import>} */
  const imports = useList("/admin/imports", {}, { refreshMillis: 5000 });
  const fields = may("ADMIN") ? [...FIELDS, SETS_STOCK] : FIELDS;
  return [
    title("Imports"),
    h(
      "div.stack",
      h("section.card", h(Form, { fields, verb: "Import the file", action: upload })),
      listTable(imports, "Nothing has been imported yet.", {
        Started: ({ id, createdAt }) => link(`/office/imports/${id}`, dateTime(createdAt)),
        Status: importBadge,
        Products: ({ products }) => number(products),
        Errors: ({ errors }) => number(errors),
        Warnings: ({ warnings }) => number(warnings),
      }),
    ),
  ];
}

/** @type {import("../routes.js").Page} */
export function ImportDetails({ id }) {
  const path = `/admin/imports/${id}`;
  /** @type {import("../lib/load.js").Loaded<Import>} */
  const source = useLoad(id, () => api.get(path));
  const isRunning = source.data?.status === "RUNNING";
  useRepeat(isRunning && 500, source.reload);
  const stop = {
    title: "Stop the import?",
    text: "What it has written stays.",
    action: () => api.delete(path).then(source.reload),
  };
  return [
    title(
      "Import",
      h("span", { role: "status" }, source.data && importBadge(source.data)),
      isRunning && askFirst("Stop", stop),
    ),
    loaded(source, ({ dryRun, percent, rows, products, variants, errors, warnings, problems }) =>
      h(
        "div.stack",
        h(
          "section.card.stack",
          dryRun && h("p.muted", "This only checks the file, and changes nothing."),
          h("progress", { max: 100, value: percent, "aria-label": "Progress" }),
          figures({ Rows: rows, Products: products, Variants: variants, Errors: errors, Warnings: warnings }),
        ),
        problems.length > 0 &&
          table(problems, {
            Row: ({ row }) => number(row),
            Column: ({ column }) => column,
            Kind: ({ severity }) => (severity === "ERROR" ? badge("Error", "bad") : badge("Warning", "warning")),
            Problem: ({ message }) => message,
          }),
      ),
    ),
  ];
}

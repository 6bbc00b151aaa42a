import { number } from "../lib/format.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { Form } from "../parts/form.js";
import { badge, figures } from "../parts/text.js";
import { MAX_SECONDS, finishLeftover, lastRun, playSale } from "./flash-sale.js";
import { REFRESH_MILLIS, panel } from "./panel.js";

/** @type {import("../parts/field.js").FieldSpec[]} */
const FIELDS = [
  { name: "units", label: "Units", kind: "whole", required: true, attributes: { min: 1, max: 5000 } },
  { name: "buyers", label: "Buyers", kind: "whole", required: true, attributes: { min: 1, max: 5000 } },
];

export function FlashSalePanel() {
  const run = lastRun.use();
  const { units = 0, orders = 0, refusals = 0 } = run ?? {};
  useLoad("leftover", finishLeftover, REFRESH_MILLIS);
  return panel(
    { title: "Flash sale", size: "half" },
    h(
      "div.stack",
      h("p.muted", `Each buyer views a new product, orders one unit and pays. A run stops after ${MAX_SECONDS} s.`),
      h(Form, {
        fields: FIELDS,
        initial: { units: 500, buyers: 1500 },
        layout: "row",
        verb: "Start the sale",
        action: ({ units, buyers }) => playSale(units, buyers),
      }),
      figures({ Units: units, Orders: orders, Refusals: refusals, Oversold: Math.max(0, orders - units) }),
      h("p.row", { role: "status" }, run ? verdict(run) : h("span.muted", "No sale has run in this tab yet.")),
    ),
  );
}

/** @param {import("./flash-sale.js").Run} run */
function verdict({ ending, passedAudit, buyers, orders, refusals, errors }) {
  if (!ending) return badge("Running", "warning");
  const answered = `${number(orders + refusals)} of ${number(buyers)} buyers got an answer`;
  return [
    passedAudit ? badge("Audit passed", "good") : badge("Audit failed", "bad"),
    ending === "out-of-time" && badge(`Stopped at the limit of ${MAX_SECONDS} s`, "warning"),
    ending === "interrupted" && badge("Interrupted, and taken off sale", "warning"),
    h("span.muted", errors ? `${answered}, and ${number(errors)} met an error.` : `${answered}.`),
  ];
}

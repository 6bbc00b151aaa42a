import { api } from "../lib/api.js";
import { dateTime, number } from "../lib/format.js";
import { postOnce } from "../lib/idempotent.js";
import { useList } from "../lib/list.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { go, href } from "../lib/visit.js";
import { dialogButton } from "../parts/dialog.js";
import { loaded } from "../parts/states.js";
import { listTable } from "../parts/table.js";
import { figures, link, title } from "../parts/text.js";
import { actor } from "./actor.js";
import { filter } from "./filter.js";

/** @type {import("../parts/table.js").Columns<{ sku: string, delta: number, reason: string, createdAt: string, by: string }>} */
const COLUMNS = {
  SKU: ({ sku }) => link(href("/office/stock", { sku }), sku),
  Units: ({ delta }) => (delta > 0 ? `+${number(delta)}` : number(delta)),
  Reason: ({ reason }) => reason,
  When: ({ createdAt }) => dateTime(createdAt),
  By: ({ by }) => (by === "0" ? "The shop" : actor(by)),
};

/**
 * @type {import("../parts/table.js").Columns<{ name: string, options: import("../lib/types.js").Options,
 *   level: import("../lib/types.js").Stock & { sku: string } }>}
 */
const LEVELS = {
  Product: ({ name, options }) => [name, h("small.muted", Object.values(options).join(", "))],
  SKU: ({ level: { sku } }) => link(href("/office/stock", { sku }), sku),
  Available: ({ level }) => number(level.available),
  Reserved: ({ level }) => number(level.reserved),
  Sold: ({ level }) => number(level.sold),
};

/** @type {import("../parts/field.js").FieldSpec[]} */
const FIELDS = [
  { name: "sku", label: "SKU", required: true },
  { name: "delta", label: "Units", kind: "whole", required: true, hint: "A negative number writes units off" },
  { name: "reason", label: "Reason", required: true },
];

/** @type {import("../routes.js").Page} */
export function Stock({ query: { sku = "", q } }) {
  const levels = useList("/admin/stock/levels", { q });
  /** @type {import("../lib/load.js").Loaded<?import("../lib/types.js").Stock>} */
  const level = useLoad(sku, async () => (sku ? api.get("/admin/stock", { sku }) : null), 5000);
  const adjustments = useList("/admin/stock/adjustments", { sku });

  /** @param {import("../parts/form.js").Values} adjustment */
  async function adjust(adjustment) {
    await postOnce(`adjust ${adjustment.sku}`, "/admin/stock/adjustments", adjustment);
    if (adjustment.sku === sku) await Promise.all([level.reload(), levels.reload(), adjustments.reload()]);
    else go("/office/stock", { sku: adjustment.sku });
  }

  const dialog = { title: "Adjust stock", fields: FIELDS, initial: { sku }, verb: "Adjust", action: adjust };
  return [
    title("Stock", dialogButton("Adjust stock", dialog, { look: "primary" })),
    filter({ name: "q", label: "Name or SKU", attributes: { maxLength: 100 } }),
    h(
      "div.stack",
      loaded(
        level,
        (stock) =>
          stock &&
          h(
            "section.card",
            figures({
              Received: stock.received,
              Available: stock.available,
              Reserved: stock.reserved,
              Sold: stock.sold,
            }),
          ),
      ),
      !sku && listTable(levels, "No product matches.", LEVELS),
      h("h2", "Adjustments"),
      listTable(adjustments, "There is no adjustment.", COLUMNS),
    ),
  ];
}

/** An order's returns, as its customer sees them. */
import { api } from "../lib/api.js";
import { dateTime, number } from "../lib/format.js";
import { postOnce } from "../lib/idempotent.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { dialogButton } from "../parts/dialog.js";
import { badge } from "../parts/text.js";

/**
 * @typedef {{ sku: string, quantity: number }} Units
 * @typedef {{ id: string, orderId: string, status: "REQUESTED" | "RECEIVED" | "DECLINED", lines: Units[], reason: string,
 *   createdAt: string, declineReason?: string, restocked?: boolean }} Return
 */

/** @param {Return} asked */
export const returnBadge = ({ status }) =>
  ({
    REQUESTED: badge(t`Requested`, "warning"),
    RECEIVED: badge(t`Received`, "good"),
    DECLINED: badge(t`Declined`, "bad"),
  })[status];

/** @param {{ order: import("../lib/types.js").Order }} props */
export function MyReturns({ order }) {
  const path = `/orders/${order.id}/returns`;
  /** @type {import("../lib/load.js").Loaded<{ items: Return[], returnable: Units[], until?: string }>} */
  const { data, reload } = useLoad(`${path} ${order.refunded}`, () => api.get(path));
  if (!data || !(data.items.length || data.returnable.length)) return null;
  const { items, returnable, until = "" } = data;

  /** @param {string} sku */
  function nameOf(sku) {
    const line = order.lines.find((line) => line.sku === sku);
    return line ? [line.name, ...Object.values(line.options)].join(", ") : sku;
  }

  /** @param {import("../parts/form.js").Values} values */
  async function ask({ reason, ...units }) {
    const lines = returnable
      .map(({ sku }, i) => ({ sku, quantity: units[`units${i}`] }))
      .filter(({ quantity }) => quantity);
    if (!lines.length) throw new Error(t`Choose what you want to send back.`);
    await postOnce(`return ${order.id}`, path, { lines, reason }).finally(reload);
  }

  /** @type {import("../parts/field.js").FieldSpec[]} */
  const unitFields = returnable.map(({ sku, quantity }, i) => ({
    name: `units${i}`,
    label: nameOf(sku),
    kind: "whole",
    hint: t`Up to ${number(quantity)}`,
    attributes: { min: 0, max: quantity },
  }));

  return h(
    "section.stack",
    { "aria-label": t`Returns` },
    h("h2", t`Returns`),
    items.map((asked) =>
      h(
        "div",
        { key: asked.id },
        h(
          "p.row",
          h("span.grow", asked.lines.map(({ sku, quantity }) => `${number(quantity)} × ${nameOf(sku)}`).join("; ")),
          returnBadge(asked),
        ),
        asked.declineReason && h("p.muted", asked.declineReason),
      ),
    ),
    returnable.length > 0 &&
      dialogButton(t`Return something`, {
        title: t`Return something`,
        text: t`You can ask until ${dateTime(until)}.`,
        fields: [
          ...unitFields,
          { name: "reason", label: t`Reason`, kind: "paragraphs", required: true, attributes: { maxLength: 500 } },
        ],
        layout: "stack",
        verb: t`Send the request`,
        action: ask,
      }),
  );
}

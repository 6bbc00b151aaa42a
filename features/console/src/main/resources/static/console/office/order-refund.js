/** Refunding a paid order: some of its units, its shipping or an amount, or else all that is left. */
import { api } from "../lib/api.js";
import { number, variantName } from "../lib/format.js";
import { postOnce } from "../lib/idempotent.js";
import { money } from "../lib/money.js";
import { detailsOf } from "../lib/problem.js";
import { askFirst, dialogButton } from "../parts/dialog.js";

/**
 * @import { Order } from "../lib/types.js"
 * @import { FieldSpec } from "../parts/field.js"
 */

/** @type {FieldSpec} */
const RESTOCK = { name: "restock", label: "Put the units back on sale", kind: "checkbox" };
/** @type {FieldSpec} */
const SHIPPING = { name: "shipping", label: "Refund the shipping", kind: "checkbox" };

/** @type {(order: Order, reload: () => Promise<void>) => import("../lib/preact.js").Child} */
export function refundButtons(order, reload) {
  const path = `/admin/orders/${order.id}`;
  const open = order.lines.filter((line) => line.refundedQuantity < line.quantity);
  const left = money(order.total - order.refunded, order.currency);
  /** @type {FieldSpec[]} */
  const unitFields = open.map((line, i) => ({
    name: `units${i}`,
    label: `Units of ${line.name}`,
    kind: "whole",
    hint: `${variantName(line)} · up to ${number(line.quantity - line.refundedQuantity)}`,
    attributes: { min: 0, max: line.quantity - line.refundedQuantity },
  }));

  /** @param {import("../parts/form.js").Values} values */
  async function refundPart({ shipping, amount, restock, ...units }) {
    const lines = open.map(({ sku }, i) => ({ sku, quantity: units[`units${i}`] })).filter(({ quantity }) => quantity);
    if (!lines.length && !shipping && !amount) throw new Error("Choose units, the shipping or an amount to refund.");
    try {
      await postOnce(`refund ${order.id}`, `${path}/refunds`, { lines, shipping, amount: amount || null, restock });
    } catch (error) {
      const { refundable } = detailsOf(error);
      if (refundable === undefined) throw error;
      throw new Error(
        `That, or a part of it, is refunded already or was never paid. ${money(refundable, order.currency)} is left.`,
      );
    } finally {
      await reload();
    }
  }

  /** @param {import("../parts/form.js").Values} values */
  function sumOf({ shipping, amount, ...units }) {
    const goods = open.reduce(
      (sum, line, i) => sum + worthOf(line, units[`units${i}`] ?? 0),
      shipping ? order.shippingTotal : 0,
    );
    const sum = amount ? goods + amount : Math.min(goods, order.total - order.refunded);
    return `This refunds ${money(sum, order.currency)}.`;
  }

  return [
    dialogButton("Refund a part", {
      title: "Refund a part",
      text: `${left} is left to refund. Units give back what was paid for them.`,
      fields: [
        ...unitFields,
        { name: "amount", label: "A further amount", kind: "money" },
        ...(order.shipping ? [SHIPPING] : []),
        RESTOCK,
      ],
      layout: "stack",
      verb: "Send the refund",
      look: "danger",
      action: refundPart,
      summary: sumOf,
    }),
    askFirst("Refund everything", {
      title: `Refund all that is left, ${left}?`,
      fields: [RESTOCK],
      action: (values) => api.post(`${path}/refund`, values).then(reload),
    }),
  ];
}

/**
 * As the shop rounds it: the running sum, half up.
 *
 * @type {(line: import("../lib/types.js").OrderLine, units: number) => number}
 */
function worthOf({ total, quantity, refundedQuantity }, units) {
  const upTo = (/** @type {number} */ count) =>
    (2n * BigInt(total) * BigInt(count) + BigInt(quantity)) / (2n * BigInt(quantity));
  return Number(upTo(refundedQuantity + units) - upTo(refundedQuantity));
}

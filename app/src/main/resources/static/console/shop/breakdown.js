import { h } from "../lib/dom.js";
import { money } from "../lib/format.js";

/** @import { Breakdown } from "../lib/types.js" */

/**
 * A row for each part of a total that is not zero.
 *
 * @type {(tag: "li" | "p", amounts: Breakdown) => HTMLElement[]}
 */
export function breakdown(tag, { subtotal, discount, shipping, tax, total, currency }) {
  if (subtotal === null || discount === null || shipping === null || tax === null || total === null) return [];
  const addedTax = total - (subtotal - discount + shipping);
  /** @type {[string, number, string?][]} */
  const parts = [
    ["Discount", discount, "−"],
    ["Shipping", shipping],
    ["Tax", addedTax],
    ["Tax included", tax - addedTax],
  ];
  return parts
    .filter(([, amount]) => amount !== 0)
    .map(([label, amount, sign = ""]) =>
      h(`${tag}.row.muted`, h("span.grow", label), h("span.amount", sign + money(amount, currency))),
    );
}

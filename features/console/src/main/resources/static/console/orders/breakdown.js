import { t } from "../lib/language.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";

/**
 * The rows that lead up to a total. An order that costs just the sum of its prices has none.
 *
 * @param {import("../lib/types.js").Breakdown} amounts
 */
export function breakdown({ subtotal, discount, shipping, tax, total, currency, coupon, shippingMethodName }) {
  const addedTax = total - (subtotal - discount + shipping);
  /** @type {(label: string, amount: number, sign?: string) => import("../lib/preact.js").Child} */
  const row = (label, amount, sign = "") =>
    h("p.row.muted", h("span.grow", label), h("span.amount", sign + money(amount, currency)));
  const rows = [
    coupon && row(t`Coupon ${coupon}`, discount, discount ? "−" : ""),
    shippingMethodName && row(t`Shipping, ${shippingMethodName}`, shipping),
    addedTax > 0 && row(t`Tax`, addedTax),
    tax > addedTax && row(t`Tax included`, tax - addedTax),
  ];
  return rows.some(Boolean) && [row(t`Subtotal`, subtotal), rows];
}

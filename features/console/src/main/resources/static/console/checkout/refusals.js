/** The API's refusals of an order, in a shopper's words. */
import { dateTime, number } from "../lib/format.js";
import { t } from "../lib/language.js";
import { money } from "../lib/money.js";
import { Problem, detailsOf, isRefusal, messageOf } from "../lib/problem.js";

/**
 * @import { Details } from "../lib/problem.js"
 * @import { Line } from "../lib/types.js"
 * @typedef {"coupon" | "address" | "total"} Place beside which a note is shown
 */

/** @type {Record<string, ((product: string, line: Line, details: Details) => string) | undefined>} */
const ABOUT_A_LINE = {
  "sold-out"(product, { available, quantity }) {
    if (available >= quantity) return t`${product} had run out, but is back. Try again.`;
    return available ? t`Only ${number(available)} left of ${product}.` : t`${product} is sold out.`;
  },
  "limit-reached": (product, _, { limit = 0 }) =>
    t`${product} is limited to ${number(limit)} per customer, and your earlier orders count too.`,
  "sale-not-open": (product, _, { opensAt }) =>
    opensAt ? t`${product} goes on sale ${dateTime(opensAt)}.` : t`${product} is not on sale yet.`,
  "draw-only": (product) => t`${product} goes only to the winners of its draw.`,
  "unknown-sku": (product) => t`${product} is no longer sold.`,
};

/** @type {Record<string, [Place, string?] | undefined>} Without a text, the API's own suits a shopper. */
const ABOUT_THE_REST = {
  "not-shippable": ["address", t`We cannot deliver to this address, or not by the method that you chose.`],
  "unknown-country": ["address", t`We do not know this country. Choose another from the list.`],
  "unknown-region": ["address", t`The tax depends on your state or region. Choose it from the list.`],
  "address-required": ["address", t`Tick “Deliver to an address”, and tell us where to send it.`],
  "total-too-large": ["total", t`This is more than one order can hold. Order fewer units.`],
  "already-ordered": ["total", t`This cart has just been ordered. You will find it in your orders.`],
  "not-your-turn": ["total", t`This is sold through a line. Join it on its page, and order when your turn has come.`],
  "already-entered": ["total", t`You are in this draw already, perhaps with another account.`],
  "idempotency-key-reused": ["total", t`Your earlier order went through, so we placed no second. See your orders.`],
};

/** @type {(details: Details, line: Line, whenOrdered?: Line) => string | undefined} */
export function explainLine(details, line, whenOrdered) {
  const options = Object.values(line.options).join(", ");
  const product = `${line.name ?? line.sku}${options && ` (${options})`}`;
  const [before, now] = [whenOrdered?.unitPrice, line.unitPrice];
  if (details.code === "price-changed" && before !== undefined && now !== undefined && before !== now) {
    return t`${product} now costs ${money(now)}, not ${money(before)}.`;
  }
  return details.skus?.includes(line.sku) ? ABOUT_A_LINE[details.code ?? ""]?.(product, line, details) : undefined;
}

/** @param {unknown} error */
export function explainCoupon(error) {
  const { code, reason, minSubtotal = 0 } = detailsOf(error);
  if (code === "unknown-coupon") return t`We know no coupon with this code. Check its spelling.`;
  if (code === "rate-limited")
    return t`No coupon can be checked just now, after several wrong codes. ${messageOf(error)}`;
  return reason === "BELOW_MINIMUM" ? t`This coupon needs a subtotal of ${money(minSubtotal)}.` : messageOf(error);
}

/** @type {(error: unknown) => { place: Place, text: string }} */
export function explain(error) {
  const { code = "", total, errors } = detailsOf(error);
  if (total !== undefined) {
    return {
      place: "total",
      text: t`Nothing was ordered, as the total is now ${money(total)}. Check it and order again.`,
    };
  }
  if (code.includes("coupon")) return { place: "coupon", text: explainCoupon(error) };
  if (ABOUT_A_LINE[code])
    return { place: "total", text: t`We cannot take this order. See the note beside the product.` };
  if (errors?.[0]?.field.startsWith("shipTo.")) {
    return { place: "address", text: t`The ${errors[0].field.replace("shipTo.", "")} ${errors[0].message}.` };
  }
  const [place, text = messageOf(error)] = ABOUT_THE_REST[code] ?? ["total"];
  const isUnsure = error instanceof Problem && !isRefusal(error);
  return { place, text: isUnsure ? t`${text} Trying again never makes a second order.` : text };
}

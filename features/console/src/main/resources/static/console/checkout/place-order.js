import { markSeen, postOnce } from "../lib/idempotent.js";
import { go } from "../lib/visit.js";
import { choose } from "./choices.js";

/** @import { Order } from "../lib/types.js" */

export const ORDER_THE_CART = "order the cart";

/** @param {string} sku */
export const buying = (sku) => `buy ${sku}`;

/** @type {(intent: string, path: string, body: object) => Promise<void>} */
export async function placeOrder(intent, path, body) {
  /** @type {Order} */
  let order = await postOnce(intent, path, body);
  // That was an earlier try's order, whose answer was lost and which has since been paid or has ended.
  const isNew = order.status === (order.total ? "PENDING_PAYMENT" : "PAID");
  if (!isNew) order = await postOnce(intent, path, body);
  go(`/orders/${order.id}`);
  choose({ coupon: undefined });
}

/**
 * Whoever buys again after seeing their order means another.
 *
 * @param {Order} order
 */
export const noteOrderSeen = ({ lines, createdAt }) =>
  [ORDER_THE_CART, buying(lines[0].sku)].forEach((intent) => markSeen(intent, createdAt));

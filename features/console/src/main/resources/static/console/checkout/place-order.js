import { postOnce } from "../lib/idempotent.js";
import { go } from "../lib/visit.js";
import { choose } from "./terms.js";

/** @type {(intent: string, path: string, body: object) => Promise<void>} */
export async function placeOrder(intent, path, body) {
  /** @type {import("../lib/types.js").Order} */
  let order = await postOnce(intent, path, body);
  // That was an earlier try's order, whose answer was lost and which has since ended unpaid.
  if (order.status === "CANCELLED" || order.status === "CLOSED") order = await postOnce(intent, path, body);
  go(`/orders/${order.id}`);
  choose({ coupon: undefined });
}

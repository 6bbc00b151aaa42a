/** Reads and edits the cart, and keeps its count for the header. */
import { api } from "../lib/api.js";
import { session } from "../lib/session.js";
import { store } from "../lib/store.js";

/** @import { Cart } from "../lib/types.js" */

export const cartCount = store(0);

/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/**
 * Calls take turns, so the last edit is the one that stays, and a reading sees all edits before it.
 *
 * @type {(call: () => Promise<Cart>) => Promise<Cart>}
 */
async function inTurn(call) {
  const answer = lastCall.then(call, call);
  lastCall = answer;
  const cart = await answer;
  cartCount.set(cart.lines.reduce((units, line) => units + line.quantity, 0));
  return cart;
}

export const getCart = () => inTurn(() => api.get("/cart"));

/** @type {(sku: string, quantity: number) => Promise<Cart>} */
export const setQuantity = (sku, quantity) => inTurn(() => api.put("/cart/lines", { sku, quantity }));

/** @type {(sku: string, quantity: number) => Promise<Cart>} */
export async function addToCart(sku, quantity) {
  const line = (await getCart()).lines.find((line) => line.sku === sku);
  return setQuantity(sku, (line?.quantity ?? 0) + quantity);
}

export function refreshCartCount() {
  if (session.get()) getCart().catch(() => cartCount.set(0));
  else cartCount.set(0);
}

/** Reads and edits the cart, and keeps its count in the header. */
import { api } from "../lib/api.js";
import { required } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { session } from "../lib/session.js";

/** @import { Cart } from "../lib/types.js" */

export const MAX_QUANTITY = "1000000";

export const getCart = () => api.get("/cart").then(counted);

/** @type {(sku: string, quantity: number) => Promise<Cart>} */
export const setQuantity = (sku, quantity) => api.put("/cart/lines", { sku, quantity }).then(counted);

/** @type {(sku: string, quantity: number) => Promise<Cart>} */
export async function addToCart(sku, quantity) {
  const line = (await getCart()).lines.find((line) => line.sku === sku);
  return setQuantity(sku, (line?.quantity ?? 0) + quantity);
}

export function refreshCartCount() {
  if (session.current()) getCart().catch(() => showCount(0));
  else showCount(0);
}

/** @param {Cart} cart */
function counted(cart) {
  showCount(cart.lines.reduce((units, line) => units + line.quantity, 0));
  return cart;
}

/** @param {number} units */
function showCount(units) {
  required("#cart-count").textContent = units ? number(units) : "";
}

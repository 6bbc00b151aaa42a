/** Reads and edits the cart, and keeps its count for the header. The shop keeps an account's cart, and the browser anyone else's. */
import { api } from "../lib/api.js";
import { isRefusal } from "../lib/problem.js";
import { accountId } from "../lib/session.js";
import { store } from "../lib/store.js";

/** @import { Cart } from "../lib/types.js" */

const KEY = "hotcart.cart";

export const cartCount = store(0);

/** @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/** @returns {{ sku: string, quantity: number }[]} */
const keptLines = () => JSON.parse(localStorage.getItem(KEY) ?? "[]");

export const forgetKeptCart = () => localStorage.removeItem(KEY);

/** @param {{ quantity: number }[]} lines */
const count = (lines) => cartCount.set(lines.reduce((units, line) => units + line.quantity, 0));

/** @type {(lines: ReturnType<typeof keptLines>) => Promise<Cart>} */
const preview = async (lines) => (lines.length ? api.post("/cart/preview", { lines }) : { lines: [] });

/**
 * Calls take turns, so the last edit is the one that stays, and a reading sees all edits before it.
 *
 * @type {(call: () => Promise<Cart>) => Promise<Cart>}
 */
async function inTurn(call) {
  const answer = lastCall.then(call, call);
  lastCall = answer;
  const cart = await answer;
  count(cart.lines);
  return cart;
}

/** @type {(sku: string, quantity: number) => Promise<Cart>} */
async function keep(sku, quantity) {
  const quantities = new Map(keptLines().map((line) => [line.sku, line.quantity])).set(sku, quantity);
  const lines = [...quantities].map(([sku, quantity]) => ({ sku, quantity })).filter((line) => line.quantity);
  const cart = await preview(lines);
  localStorage.setItem(KEY, JSON.stringify(lines));
  return cart;
}

export const getCart = () => inTurn(() => (accountId() ? api.get("/cart") : preview(keptLines())));

/** @type {(sku: string, quantity: number) => Promise<Cart>} */
export const setQuantity = (sku, quantity) =>
  inTurn(() => (accountId() ? api.put("/cart/lines", { sku, quantity }) : keep(sku, quantity)));

/** @type {(sku: string, quantity: number) => Promise<Cart>} */
export async function addToCart(sku, quantity) {
  const line = (await getCart()).lines.find((line) => line.sku === sku);
  return setQuantity(sku, (line?.quantity ?? 0) + quantity);
}

/**
 * Moves the browser's cart into an account's. A login does not fail for it: in an outage, the cart waits for the next.
 *
 * @param {string} token
 */
export async function handOverCart(token) {
  for (const line of keptLines()) {
    const isDone = await api.put("/cart/lines", line, { token }).then(() => true, isRefusal);
    if (!isDone) return;
  }
  forgetKeptCart();
}

export function refreshCartCount() {
  if (accountId()) getCart().catch(() => cartCount.set(0));
  else count(keptLines());
}

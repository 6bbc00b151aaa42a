/** What the demo's flash sale and its draw share: a new product with stock, and customers to want it. */
import { api } from "../lib/api.js";
import { postWithRetries } from "../lib/idempotent.js";
import { shopNow } from "../lib/time.js";
import { watchedSku } from "./stock-chart.js";

/** @typedef {{ productId: string, sku: string }} Item */

/** A browser opens six connections to a host, and the charts need one. */
const AT_ONCE = 5;

/** @type {(prefix: string, name: string) => Promise<Item>} */
export async function newItem(prefix, name) {
  const sku = `${prefix}-${shopNow().toString(36).toUpperCase()}`;
  const { id } = await api.post("/admin/products", { name, variants: [{ sku, price: 18_000 }] });
  watchedSku.set(sku);
  return { productId: id, sku };
}

/** @type {(item: Item, units: number) => Promise<unknown>} */
export const addStock = ({ sku }, units) =>
  postWithRetries("/admin/stock/adjustments", { sku, delta: units, reason: "Demo" });

/** @type {(item: Item, options?: import("../lib/api.js").Options) => Promise<unknown>} */
export const archive = ({ productId }, options) => api.delete(`/admin/products/${productId}`, options);

/** @type {(count: number) => Promise<{ token: string }[]>} */
export const newCustomers = async (count) => (await api.post("/demo/customers", { count })).items;

/**
 * Empties the queue, a few at a time.
 *
 * @type {<T>(queue: T[], serve: (next: T) => Promise<unknown>, isOver?: () => boolean) => Promise<unknown>}
 */
export function serveAll(queue, serve, isOver) {
  const work = async () => {
    for (let next; !isOver?.() && (next = queue.pop());) await serve(next);
  };
  return Promise.all(Array.from({ length: AT_ONCE }, work));
}

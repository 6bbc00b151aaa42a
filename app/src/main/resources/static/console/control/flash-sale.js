/** A flash sale against this shop, played through the public API. */
import { api, idempotentPost, isRefusal } from "../lib/api.js";

/**
 * @import { Audit, Stock } from "../lib/types.js"
 * @typedef {{ units: number, orders: number, refusals: number, errors: number }} Tally
 * @typedef {{ productId: string, sku: string }} Item
 */

/** A browser opens six connections to a host, and the charts need one. */
const BUYERS_AT_ONCE = 5;
const MAX_MILLIS = 60_000;
const HOUR_MILLIS = 3_600_000;

/** @type {(units: number) => Promise<Item>} */
export async function openSale(units) {
  // The shop's clock decides whether a sale is running, not the browser's.
  const now = Date.parse((await api.get("/admin/pulse")).at);
  const sku = `FLASH-${now.toString(36).toUpperCase()}`;
  const product = await api.post("/admin/products", {
    name: "Limited edition sneakers",
    variants: [{ sku, price: 18_000 }],
  });
  await idempotentPost("/admin/stock/adjustments", { sku, delta: units, reason: "Demo flash sale" })();
  await api.post("/admin/sales", {
    sku,
    price: 4900,
    limitPerCustomer: 1,
    startsAt: new Date(now),
    endsAt: new Date(now + HOUR_MILLIS),
  });
  return { productId: product.id, sku };
}

/**
 * Sends in the buyers, until all are served, the time is up or the signal aborts.
 *
 * @type {(item: Item, buyers: number, tally: Tally, signal: AbortSignal) => Promise<void>}
 */
export async function rush(item, buyers, tally, signal) {
  /** @type {{ token: string }[]} */
  const queue = (await api.post("/demo/customers", { count: buyers })).items;
  const end = performance.now() + MAX_MILLIS;

  async function serveQueue() {
    for (let buyer; !signal.aborted && performance.now() < end && (buyer = queue.pop());) {
      await buy(item, buyer.token, tally).catch((error) => {
        if (isRefusal(error)) tally.refusals++;
        else tally.errors++;
      });
    }
  }

  await Promise.all(Array.from({ length: BUYERS_AT_ONCE }, serveQueue));
}

/** @type {(item: Item, token: string, tally: Tally) => Promise<void>} */
async function buy({ productId, sku }, token, tally) {
  await api.get(`/products/${productId}`, {}, token);
  const order = await idempotentPost("/orders", { lines: [{ sku, quantity: 1 }] }, token)();
  tally.orders++;
  await api.post(`/demo/orders/${order.id}/pay`, undefined, token);
}

/**
 * Takes the product out of the catalog, and compares both the buyers' and MySQL's count with the units.
 *
 * @type {(item: Item, tally: Tally) => Promise<{ oversold: number, audit: Audit }>}
 */
export async function closeSale({ productId, sku }, { units, orders }) {
  /** @type {Stock} */
  const { reserved, sold } = await api.get("/admin/stock", { sku });
  await api.delete(`/admin/products/${productId}`);
  return { oversold: Math.max(units, orders, reserved + sold) - units, audit: await api.get("/admin/audit") };
}

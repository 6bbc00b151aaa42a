/** A flash sale against this shop, played through the public API. Its record outlives a reload, though the run does not. */
import { api } from "../lib/api.js";
import { postWithRetries } from "../lib/idempotent.js";
import { isRefusal } from "../lib/problem.js";
import { tabStore } from "../lib/store.js";
import { shopNow } from "../lib/time.js";
import { addStock, archive, newCustomers, newItem, serveAll } from "./demo-crowd.js";

/**
 * @import { Audit, Stock } from "../lib/types.js"
 * @typedef {{ item: import("./demo-crowd.js").Item, units: number, buyers: number, orders: number, refusals: number,
 *   errors: number, ending?: "served" | "out-of-time" | "interrupted", passedAudit?: boolean }} Run
 */

export const MAX_SECONDS = 60;
const SALE_MILLIS = 3_600_000;

export const lastRun = tabStore("flash-sale", /** @type {?Run} */ (null));

/** @type {?Run} */
let playing = null;

// A closed tab cannot finish its run, and must not leave the product on sale.
addEventListener("pagehide", () => playing && archive(playing.item, { keepalive: true }).catch(console.warn));

/** @type {(units: number, buyers: number) => Promise<void>} */
export async function playSale(units, buyers) {
  if (playing) throw new Error("A sale is still running.");
  const item = await newItem("FLASH", "Limited edition sneakers");
  const run = (playing = { item, units, buyers, orders: 0, refusals: 0, errors: 0 });
  lastRun.set(run);
  const redraws = setInterval(() => lastRun.set(run), 200);
  /** @type {Run["ending"]} */
  let ending = "interrupted";
  try {
    const [startsAt, endsAt] = [new Date(shopNow() - 2000), new Date(shopNow() + SALE_MILLIS)];
    await api.post("/admin/sales", { sku: item.sku, price: 4900, limitPerCustomer: 1, startsAt, endsAt });
    await addStock(item, units);
    const queue = await newCustomers(buyers);
    const end = shopNow() + MAX_SECONDS * 1000;
    await serveAll(
      queue,
      ({ token }) => buy(run, token),
      () => shopNow() > end,
    );
    ending = queue.length ? "out-of-time" : "served";
  } finally {
    clearInterval(redraws);
    await finish(run, ending).finally(() => (playing = null));
  }
}

/** Finishes a run that a reload or a failure has cut off. */
export async function finishLeftover() {
  const run = lastRun.get();
  if (run && !run.ending && !playing) await finish(run, "interrupted");
}

/** @type {(run: Run, token: string) => Promise<void>} */
async function buy(run, token) {
  try {
    await api.get(`/products/${run.item.productId}`, {}, { token });
    const order = await postWithRetries("/orders", { lines: [{ sku: run.item.sku, quantity: 1 }] }, { token });
    run.orders++;
    await api.post(`/demo/orders/${order.id}/pay`, undefined, { token });
  } catch (error) {
    if (isRefusal(error)) run.refusals++;
    else run.errors++;
  }
}

/**
 * Takes the product out of the catalog, and counts as orders the buyers' number or MySQL's, whichever is higher.
 *
 * @type {(run: Run, ending: Run["ending"]) => Promise<void>}
 */
async function finish(run, ending) {
  await archive(run.item);
  /** @type {[Stock, Audit]} */
  const [{ reserved, sold }, audit] = await Promise.all([
    api.get("/admin/stock", { sku: run.item.sku }),
    api.get("/admin/audit"),
  ]);
  lastRun.set({ ...run, orders: Math.max(run.orders, reserved + sold), ending, passedAudit: audit.ok });
}

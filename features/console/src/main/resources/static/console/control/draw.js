/** A draw against this shop, played through the public API. It carries on after a reload. */
import { api } from "../lib/api.js";
import { tabStore } from "../lib/store.js";
import { hasPassed, shopNow } from "../lib/time.js";
import { addStock, archive, newCustomers, newItem, serveAll } from "./demo-crowd.js";

/**
 * @import { Page } from "../lib/types.js"
 * @typedef {{ item: import("./demo-crowd.js").Item, dropId: string, startsAt: string,
 *   tokens: Record<string, string | undefined> }} Draw `tokens` has each entrant who is yet to act, by their entry
 */

export const UNITS = 12;
export const ENTRANTS = 60;

/** Long enough for the visitor to enter too. */
const LEAD_MILLIS = 20_000;
const LASTS_MILLIS = 600_000;
const ONE_CANCELS_IN = 4;

export const lastDraw = tabStore("draw", /** @type {?Draw} */ (null));

export async function startDraw() {
  await endDraw();
  const item = await newItem("DRAW", "Signed first pressing");
  const start = shopNow() + LEAD_MILLIS;
  const { id: dropId, startsAt } = await api.post("/admin/drops", {
    name: "The demo's draw",
    skus: [item.sku],
    mode: "draw",
    limitPerCustomer: 1,
    startsAt: new Date(start),
    endsAt: new Date(start + LASTS_MILLIS),
  });
  /** @type {Draw} */
  const draw = { item, dropId, startsAt, tokens: {} };
  lastDraw.set(draw);
  await addStock(item, UNITS);
  await serveAll(await newCustomers(ENTRANTS), async ({ token }) => {
    const entry = await api.put(`/drops/${dropId}/entry`, { sku: item.sku, quantity: 1 }, { token });
    draw.tokens[entry.id] = token;
    lastDraw.set(draw);
  });
}

/** Most winners pay. Some cancel, so that their units pass down the line. */
export async function letWinnersAct() {
  const draw = lastDraw.get();
  if (!draw || !hasPassed(draw.startsAt)) return;
  /** @type {Page<{ entryId: string, state: string }>} */
  const { items } = await api.get(`/drops/${draw.dropId}/draw`, { limit: "100" });
  const winners = items.filter(({ entryId, state }) => state === "WON" && draw.tokens[entryId]);
  await serveAll(winners, async (winner) => {
    const token = draw.tokens[winner.entryId];
    const { orderId } = await api.get(`/drops/${draw.dropId}/entry`, {}, { token });
    const cancels = items.indexOf(winner) % ONE_CANCELS_IN === 1;
    await api.post(cancels ? `/orders/${orderId}/cancel` : `/demo/orders/${orderId}/pay`, undefined, { token });
    delete draw.tokens[winner.entryId];
  });
  if (winners.length && lastDraw.get() === draw) lastDraw.set(draw);
}

export async function endDraw() {
  const draw = lastDraw.get();
  if (!draw) return;
  // Forgotten first, so that a draw which the shop no longer has cannot block the next.
  lastDraw.set(null);
  await Promise.all([api.delete(`/admin/drops/${draw.dropId}`), archive(draw.item)]);
}

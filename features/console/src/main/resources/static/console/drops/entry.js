/** The shopper's entry in a draw, and how it has fared. */
import { api } from "../lib/api.js";
import { number } from "../lib/format.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { h, useRef } from "../lib/preact.js";
import { hasCode } from "../lib/problem.js";
import { accountId } from "../lib/session.js";
import { hasPassed, useRepeat } from "../lib/time.js";
import { STATUSES } from "../orders/order-status.js";
import { askFirst } from "../parts/dialog.js";
import { loaded } from "../parts/states.js";
import { badge, buttonLink, facts } from "../parts/text.js";
import { findVariant } from "../shop/variants.js";
import { isOver } from "./phase.js";

/**
 * @import { Child } from "../lib/preact.js"
 * @import { DropTerms, Entry } from "../lib/types.js"
 * @typedef {import("../lib/load.js").Loaded<?Entry>} LoadedEntry
 */

const REFRESH_MILLIS = 2000;
/** Until then, only its being called off can change an entry. */
const BEFORE_THE_START_MILLIS = 10_000;

/** @type {Record<string, string | undefined>} */
const WHY_LOST = {
  "drop-ended": t`The draw ended, or was called off, before your turn came.`,
  withdrawn: t`You withdrew your entry.`,
  "coupon-used-up": t`Your turn came, but your coupon had no uses left.`,
  "coupon-not-applicable": t`Your turn came, but your coupon no longer applied.`,
  "not-shippable": t`Your turn came, but we could no longer deliver to your address.`,
  "limit-reached": t`Your turn came, but you had reached the limit per customer.`,
  "price-changed": t`Your turn came, but the price had changed.`,
  "unknown-sku": t`The product is no longer sold.`,
};

/** @type {Record<string, string | undefined>} */
const CHANGES = {
  coupon: t`Your coupon could no longer be used, so the order is without it.`,
  shippingMethodId: t`The shipping method that you chose is no longer offered, so the order has the cheapest that is.`,
  shipTo: t`Our delivery terms have changed since you entered. Please check the address with us before you pay.`,
  quantity: t`A limit now allows fewer units than you asked for.`,
};

/** @type {(drop?: DropTerms) => Promise<?Entry>} */
export async function readEntry(drop) {
  if (!drop || !accountId()) return null;
  return api
    .get(`/drops/${drop.id}/entry`)
    .catch((error) => (hasCode(error, "not-found") ? null : Promise.reject(error)));
}

/** @type {(draw?: DropTerms) => LoadedEntry} */
export function useEntry(draw) {
  /** @type {LoadedEntry} */
  const entry = useLoad(draw?.id ?? "", () => readEntry(draw));
  const mayChange = entry.data?.state === "WAITING" || entry.data?.state === "WON";
  const readAt = useRef(Date.now());
  useRepeat(mayChange && REFRESH_MILLIS, () => {
    if (!draw || (!hasPassed(draw.startsAt) && !isOver(draw) && Date.now() - readAt.current < BEFORE_THE_START_MILLIS))
      return;
    readAt.current = Date.now();
    return entry.reload();
  });
  return entry;
}

/** @type {(draw: DropTerms, entry: LoadedEntry) => Child} */
export function entryStatus(draw, source) {
  const withdraw = askFirst(t`Withdraw`, {
    title: t`Withdraw your entry?`,
    text: t`Once the draw has begun, you cannot enter it again.`,
    action: () => api.delete(`/drops/${draw.id}/entry`).then(source.reload),
  });
  return loaded(
    source,
    (entry) =>
      entry &&
      h(
        "section.card.stack",
        { id: "entry", "aria-label": t`Your entry` },
        h("p", { role: "status" }, outcome(entry)),
        entry.changed?.map((field) => h("p", CHANGES[field])),
        facts({
          [t`For`]: h(Goods, { entry }),
          [t`Deliver to`]: entry.shipTo && `${entry.shipTo.street}, ${entry.shipTo.city}`,
          [t`Coupon`]: entry.coupon,
          [t`Entry`]: entry.id,
        }),
        h(
          "div.row",
          entry.state === "WAITING" && withdraw,
          entry.orderId && buttonLink(`/orders/${entry.orderId}`, t`See your order`),
        ),
      ),
  );
}

/** @param {{ entry: Entry }} props */
function Goods({ entry: { sku, quantity } }) {
  const found = useLoad(sku, () => findVariant(sku)).data;
  const name = found ? [found.product.name, ...Object.values(found.variant.options)].join(", ") : sku;
  return `${number(quantity)} × ${name}`;
}

/** @param {{ orderId: string }} props */
function NextStep({ orderId }) {
  /** @type {import("../lib/load.js").Loaded<import("../lib/types.js").Order>} */
  const order = useLoad(orderId, () => api.get(`/orders/${orderId}`));
  const status = order.data?.status;
  useRepeat((!status || status === "PENDING_PAYMENT") && REFRESH_MILLIS, order.reload);
  if (status === "PENDING_PAYMENT")
    return ` ${t`Your order is placed. Pay for it in time, or it goes to the next in line.`}`;
  return status && ` ${t`Your order is ${STATUSES[status].label.toLowerCase()}.`}`;
}

/** @param {Entry} entry */
function outcome({ state, ahead, orderId = "", reason = "" }) {
  switch (state) {
    case "WON":
      return [badge(t`You won`, "good"), h(NextStep, { orderId })];
    case "LAPSED":
      return [badge(t`Lapsed`, "plain"), " ", t`You won, but the order was cancelled or not paid in time.`];
    case "LOST":
      return [
        badge(t`Not won`, "plain"),
        " ",
        WHY_LOST[reason] ?? t`Your turn came, but the order could not be placed.`,
      ];
    default:
      return ahead === undefined
        ? [badge(t`You are in`, "good"), " ", t`The result shows here when the draw begins.`]
        : [
            badge(t`Waiting`, "warning"),
            " ",
            t`${number(ahead)} ahead of you. Units that go unpaid pass down the line.`,
          ];
  }
}

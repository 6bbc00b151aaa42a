import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { money } from "../lib/money.js";
import { h, useState } from "../lib/preact.js";
import { Problem, hasCode, messageOf } from "../lib/problem.js";
import { shop } from "../lib/shop.js";
import { useRepeat } from "../lib/time.js";
import { href } from "../lib/visit.js";
import { button } from "../parts/button.js";
import { askFirst } from "../parts/dialog.js";
import { loaded } from "../parts/states.js";
import { countdown, failure, link, title } from "../parts/text.js";
import { addressButton } from "./address.js";
import { useCurrentOrders } from "./current.js";
import { invoiceButtons } from "./invoice.js";
import { STATUSES, statusBadge } from "./order-status.js";
import { parcel, receipt, timeline } from "./receipt.js";
import { MyReturns } from "./returns.js";

/** @import { Order } from "../lib/types.js" */

const RETRY_MILLIS = 2000;

/** @param {import("../lib/visit.js").Visit} visit */
export function OrderPage({ id }) {
  /** @type {import("../lib/load.js").Loaded<Order>} */
  const order = useLoad(id, () => api.get(`/orders/${id}`));
  const show = order.set;
  const [note, setNote] = useState("");
  useCurrentOrders(order.data ? [order.data] : [], order.reload);

  const [isWaiting, setWaiting] = useState(false);
  useRepeat(isWaiting && RETRY_MILLIS, pay);

  async function pay() {
    try {
      location.assign((await api.post(`/orders/${id}/payment`)).url);
      setWaiting(false);
    } catch (error) {
      // Asking again keeps the order open.
      const isBusy = error instanceof Problem && error.status === 503;
      setWaiting(isBusy);
      if (!isBusy) setNote("");
      if (shop.isDemo && hasCode(error, "no-provider")) return payInDemo();
      await order.reload();
      setNote(
        isBusy ? t`${messageOf(error)} Stay on this page: we keep trying, and keep your order.` : whyNotPaid(error),
      );
    }
  }

  async function payInDemo() {
    /** @type {Order} */
    const paid = await api.post(`/demo/orders/${id}/pay`);
    order.set(paid);
    if (paid.status === "CANCELLED" || paid.status === "CLOSED") {
      setNote(t`Your payment came too late, so ${money(paid.total, paid.currency)} comes back to you.`);
    }
  }

  const cancel = askFirst(t`Cancel order`, {
    title: t`Cancel this order?`,
    text: t`Its units go back on sale, and someone else may get them.`,
    action: () =>
      api.post(`/orders/${id}/cancel`).then(order.set, (error) => {
        throw hasCode(error, "wrong-status")
          ? new Error(t`The order has been paid, so it cannot be cancelled.`)
          : error;
      }),
  });

  return [
    title(
      t`Your order`,
      h("span", { id: "order-status", role: "status" }, order.data && statusBadge(order.data.status)),
    ),
    h("p.muted.subtitle", t`No. ${id}`),
    loaded(order, (order) => {
      const isUnpaid = order.status === "PENDING_PAYMENT";
      return h(
        "div.split",
        receipt(order),
        h(
          "section.card.stack.progress",
          h("p", isUnpaid && countdown(order.expiresAt), STATUSES[order.status].meaning),
          isUnpaid && [button(t`Pay now`, pay, { look: "primary" }), cancel],
          failure(note),
          parcel(order),
          h("div.row", addressButton(order, `/orders/${id}`, show), invoiceButtons(order, `/orders/${id}`)),
          order.shipmentNumber && h(MyReturns, { order }),
          timeline(order),
          order.termsVersion &&
            h("p", link(href("/pages/terms", { version: String(order.termsVersion) }), t`The terms that you accepted`)),
        ),
      );
    }),
  ];
}

/** @param {unknown} error */
function whyNotPaid(error) {
  if (hasCode(error, "wrong-status")) return t`This order no longer waits for a payment, so nothing was charged now.`;
  if (hasCode(error, "no-provider")) return t`This shop takes no payments here. Ask it how to pay.`;
  if (hasCode(error, "not-chargeable")) return t`This total is too small or too large to pay by card.`;
  return messageOf(error);
}

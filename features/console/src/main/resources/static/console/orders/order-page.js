import { api } from "../lib/api.js";
import { useLoad } from "../lib/load.js";
import { money } from "../lib/money.js";
import { h, useState } from "../lib/preact.js";
import { Problem, hasCode, messageOf } from "../lib/problem.js";
import { shop } from "../lib/shop.js";
import { useRepeat } from "../lib/time.js";
import { button } from "../parts/button.js";
import { askFirst } from "../parts/dialog.js";
import { loaded } from "../parts/states.js";
import { countdown, failure, title } from "../parts/text.js";
import { useCurrentOrders } from "./current.js";
import { STATUSES, statusBadge } from "./order-status.js";
import { parcel, receipt, timeline } from "./receipt.js";

/** @import { Order } from "../lib/types.js" */

const RETRY_MILLIS = 2000;

/** @param {import("../lib/visit.js").Visit} visit */
export function OrderPage({ id }) {
  /** @type {import("../lib/load.js").Loaded<Order>} */
  const order = useLoad(id, () => api.get(`/orders/${id}`));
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
        isBusy ? `${messageOf(error)} Stay on this page: we keep trying, and keep your order.` : whyNotPaid(error),
      );
    }
  }

  async function payInDemo() {
    /** @type {Order} */
    const paid = await api.post(`/demo/orders/${id}/pay`);
    order.set(paid);
    if (paid.status === "CANCELLED" || paid.status === "CLOSED") {
      setNote(`Your payment came too late, so ${money(paid.total, paid.currency)} comes back to you.`);
    }
  }

  const cancel = askFirst("Cancel order", {
    title: "Cancel this order?",
    text: "Its units go back on sale, and someone else may get them.",
    action: () =>
      api.post(`/orders/${id}/cancel`).then(order.set, (error) => {
        throw hasCode(error, "wrong-status") ? new Error("The order has been paid, so it cannot be cancelled.") : error;
      }),
  });

  return [
    title(
      "Your order",
      h("span", { id: "order-status", role: "status" }, order.data && statusBadge(order.data.status)),
    ),
    h("p.muted.subtitle", `No. ${id}`),
    loaded(order, (order) => {
      const isUnpaid = order.status === "PENDING_PAYMENT";
      return h(
        "div.split",
        receipt(order),
        h(
          "section.card.stack.progress",
          h("p", isUnpaid && countdown(order.expiresAt), STATUSES[order.status].meaning),
          isUnpaid && [button("Pay now", pay, { look: "primary" }), cancel],
          failure(note),
          parcel(order),
          timeline(order),
        ),
      );
    }),
  ];
}

/** @param {unknown} error */
function whyNotPaid(error) {
  if (hasCode(error, "wrong-status")) return "This order no longer waits for a payment, so nothing was charged now.";
  if (hasCode(error, "no-provider")) return "This shop takes no payments here. Ask it how to pay.";
  if (hasCode(error, "not-chargeable")) return "This total is too small or too large to pay by card.";
  return messageOf(error);
}

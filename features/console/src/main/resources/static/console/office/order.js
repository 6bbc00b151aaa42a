import { api } from "../lib/api.js";
import { showDocument } from "../lib/documents.js";
import { useList } from "../lib/list.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { may } from "../lib/session.js";
import { href } from "../lib/visit.js";
import { addressButton } from "../orders/address.js";
import { invoiceButtons } from "../orders/invoice.js";
import { statusBadge } from "../orders/order-status.js";
import { parcel, receipt, timeline } from "../orders/receipt.js";
import { button } from "../parts/button.js";
import { askFirst, dialogButton } from "../parts/dialog.js";
import { loaded } from "../parts/states.js";
import { facts, link, title } from "../parts/text.js";
import { actor } from "./actor.js";
import { refundButtons } from "./order-refund.js";
import { refundTable } from "./refunds.js";

/** @import { Account, Order } from "../lib/types.js" */

const DISPUTES = {
  OPEN: "The buyer has disputed the payment. Until their bank decides, the order can be neither shipped nor refunded.",
  WON: "A dispute of the payment was decided for the shop.",
  LOST: "A dispute was decided for the buyer, and counts as a refund.",
};

/** @type {import("../routes.js").Page} */
export function OrderDetails({ id }) {
  const path = `/admin/orders/${id}`;
  /** @type {import("../lib/load.js").Loaded<Order>} */
  const source = useLoad(id, () => api.get(path), 5000);

  /** @param {Order} order */
  const ship = (order) =>
    dialogButton(
      order.status === "PAID" ? "Ship" : "Correct the tracking",
      {
        title: "The parcel",
        fields: [
          { name: "carrier", label: "Carrier" },
          { name: "trackingNumber", label: "Tracking number" },
          { name: "trackingUrl", label: "Tracking link", kind: "url" },
        ],
        initial: order,
        verb: order.status === "PAID" ? "Mark as shipped" : "Save",
        action: (tracking) => api.post(`${path}/ship`, tracking).then(source.set),
      },
      { look: order.status === "PAID" ? "primary" : undefined },
    );
  const cancel = askFirst("Cancel order", {
    title: "Cancel this order?",
    text: "Its units go back on sale.",
    action: () => api.post(`${path}/cancel`).then(source.set),
  });

  return [
    title("Order", h("span", { id: "order-status", role: "status" }, source.data && statusBadge(source.data.status))),
    h("p.muted.subtitle", `No. ${id}`),
    loaded(source, (order) => {
      const isPaid = order.status === "PAID" || order.status === "SHIPPED";
      const isHeld = order.dispute === "OPEN";
      const hasUnits = order.lines.some((line) => line.refundedQuantity < line.quantity);
      return h(
        "div.stack",
        h(
          "div.split",
          receipt(order),
          h(
            "section.card.stack",
            order.dispute && h("p", { role: "status" }, DISPUTES[order.dispute]),
            (order.status === "SHIPPED" || (isPaid && hasUnits && !isHeld)) && may("WAREHOUSE") && ship(order),
            isPaid && !isHeld && may("SUPPORT") && refundButtons(order, source.reload),
            order.status === "PENDING_PAYMENT" && may("SUPPORT") && cancel,
            may("SUPPORT") && h(Customer, { id: order.customerId }),
            parcel(order),
            h(
              "div.row",
              may("SUPPORT") && [addressButton(order, path, source.set), invoiceButtons(order, path)],
              isPaid && hasUnits && button("Packing slip", () => showDocument(`${path}/packing-slip`)),
            ),
            timeline(order, actor),
          ),
        ),
        may("SUPPORT") && h(OrderRefunds, { key: String(order.refunded), orderId: id }),
      );
    }),
  ];
}

/** @param {{ id: string }} props */
function Customer({ id }) {
  /** @type {import("../lib/load.js").Loaded<Account>} */
  const { data } = useLoad(id, () => api.get(`/admin/customers/${id}`));
  const name = data?.erased
    ? "Erased"
    : data && link(href("/office/customers", { email: data.email }), data.name || data.email);
  return facts({ Customer: name ?? "…" });
}

/** @param {{ orderId: string }} props */
function OrderRefunds({ orderId }) {
  const refunds = useList("/admin/refunds", { orderId }, { refreshMillis: 5000 });
  return Boolean(refunds.data?.items.length) && h("section.stack", h("h2", "Refunds"), refundTable(refunds, ""));
}

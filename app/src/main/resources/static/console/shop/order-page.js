import { api, hasCode } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dateTime, minutesAndSeconds, money, number, variantName } from "../lib/format.js";
import { aboutShop } from "../lib/shop.js";
import { millisUntil, repeat } from "../lib/time.js";
import { button } from "../lib/widgets.js";
import { artwork } from "./artwork.js";
import { breakdown } from "./breakdown.js";
import { followInbox } from "./inbox.js";
import { STATUSES, statusBadge } from "./order-status.js";

/** @import { Order, OrderLine, Page } from "../lib/types.js" */

/** @type {Page} */
export async function orderPage({ id, signal }) {
  const { isDemo } = await aboutShop();
  /** @type {Order} */
  let order = await api.get(`/orders/${id}`);
  const status = h("span", { id: "order-status", role: "status" });
  const countdown = h("p.countdown", { role: "timer" });
  const progress = h("div");
  const isPending = () => order.status === "PENDING_PAYMENT";

  async function pay() {
    try {
      location.assign((await api.post(`/orders/${id}/payment`)).url);
    } catch (error) {
      if (!isDemo || !hasCode(error, "no-provider")) throw error;
      update(await api.post(`/demo/orders/${id}/pay`));
    }
  }

  function draw() {
    const payment = [
      button("Pay now", pay, { className: "primary" }),
      button("Cancel order", () => api.post(`/orders/${id}/cancel`).then(update)),
    ];
    status.replaceChildren(statusBadge(order.status));
    progress.replaceChildren(
      h(
        "section.card.stack",
        isPending() && countdown,
        h("p", STATUSES[order.status].meaning),
        isPending() && payment,
        timeline(order),
      ),
    );
  }

  /** @param {Order} latest */
  function update(latest) {
    // Answers can overtake each other, and a history only grows.
    if (latest.history.length <= order.history.length) return;
    order = latest;
    draw();
  }

  const reload = () => api.get(`/orders/${id}`).then(update, console.warn);
  followInbox(signal, (notice) => (notice.type === "gap" || notice.orderId === id) && reload());
  repeat(250, signal, () => (countdown.textContent = minutesAndSeconds(millisUntil(order.expiresAt))));
  // Orders close without Kafka or Redis too, but then the inbox is silent.
  repeat(2000, signal, () => isPending() && millisUntil(order.expiresAt) < 0 && reload());
  draw();
  return h(
    "div",
    h("div.title", h("div", h("h1", "Your order"), h("p.muted", `No. ${id}`)), status),
    h("div.split", receipt(order), progress),
  );
}

/** @param {Order} order */
function receipt(order) {
  const { lines, total, refunded, currency } = order;
  /** @param {OrderLine} line */
  const row = ({ name, sku, options, quantity, unitPrice }) =>
    h(
      "li",
      artwork(name),
      h(
        "div.grow",
        h("h2", name),
        h("p.muted", `${variantName({ sku, options })} · ${number(quantity)} × ${money(unitPrice, currency)}`),
      ),
      h("strong.amount", money(unitPrice * quantity, currency)),
    );
  return h(
    "ul.card.lines",
    lines.map(row),
    breakdown("li", order),
    h("li.total", "Total", h("strong", money(total, currency))),
    refunded > 0 && h("li.muted", h("span.grow", "Refunded"), h("span.amount", money(refunded, currency))),
  );
}

/** @param {Order} order */
function timeline({ history, shipmentNumber, carrier, trackingNumber }) {
  const parcel = [shipmentNumber, carrier, trackingNumber].filter(Boolean).join(" · ");
  return h(
    "ol.timeline",
    history.map(({ status, at }) =>
      h(
        "li",
        h("strong", status === "PENDING_PAYMENT" ? "Placed" : STATUSES[status].label),
        h("p.muted", dateTime(at), status === "SHIPPED" && ` · ${parcel}`),
      ),
    ),
  );
}

import { h } from "../lib/dom.js";
import { dateTime, money } from "../lib/format.js";
import { pagedList } from "../lib/paged-list.js";
import { empty, link } from "../lib/widgets.js";
import { artwork } from "./artwork.js";
import { statusBadge } from "./order-status.js";

/** @import { Order, Page } from "../lib/types.js" */

/** @type {Page} */
export async function ordersPage() {
  const ifEmpty = empty("You have no orders yet.", link("#/", "Browse the shop"));
  const orders = await pagedList("/orders", {}, { into: h("ul.card.lines"), render: row, ifEmpty });
  return h("div", h("div.title", h("h1", "Orders")), orders);
}

/** @param {Order} order */
function row({ id, lines: [first, ...others], status, createdAt, total, currency }) {
  const title = others.length ? `${first.name} and ${others.length} more` : first.name;
  return h(
    "li",
    artwork(first.name),
    h("div.grow", h("h2", h("a", { href: `#/orders/${id}` }, title)), h("p.muted", dateTime(createdAt))),
    statusBadge(status),
    h("strong.amount", money(total, currency)),
  );
}

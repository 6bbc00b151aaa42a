import { dateTime } from "../lib/format.js";
import { t } from "../lib/language.js";
import { useList } from "../lib/list.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { empty, listed } from "../parts/states.js";
import { buttonLink, link, title } from "../parts/text.js";
import { artwork } from "../shop/artwork.js";
import { useCurrentOrders } from "./current.js";
import { statusBadge } from "./order-status.js";

export function OrdersPage() {
  const orders = useList("/orders");
  useCurrentOrders(orders.data?.items ?? [], orders.reload);
  const ifEmpty = empty(t`You have no orders yet.`, buttonLink("/", t`Browse the shop`));
  return [title(t`Orders`), listed(orders, ifEmpty, (items) => h("ul.card.lines", items.map(row)))];
}

/** @param {import("../lib/types.js").Order} order */
function row({ id, lines: [first, ...others], status, createdAt, total, currency }) {
  const name = others.length ? t`${first.name} and ${others.length} more` : first.name;
  return h(
    "li",
    { key: id },
    artwork(first.name),
    h("div.grow", h("h2", link(`/orders/${id}`, name)), h("p.muted", dateTime(createdAt))),
    statusBadge(status),
    h("strong.amount", money(total, currency)),
  );
}

import { dateTime } from "../lib/format.js";
import { useList } from "../lib/list.js";
import { money } from "../lib/money.js";
import { may } from "../lib/session.js";
import { go } from "../lib/visit.js";
import { STATUSES, statusBadge } from "../orders/order-status.js";
import { dialogButton } from "../parts/dialog.js";
import { listTable } from "../parts/table.js";
import { link, title } from "../parts/text.js";
import { actor } from "./actor.js";
import { filter } from "./filter.js";

/** @type {import("../parts/table.js").Columns<import("../lib/types.js").Order>} */
const COLUMNS = {
  Order: ({ id }) => link(`/office/orders/${id}`, id),
  Placed: ({ createdAt }) => dateTime(createdAt),
  Customer: ({ customerId, shipTo }) => (may("SUPPORT") ? actor(customerId) : (shipTo?.name ?? "–")),
  Items: ({ lines: [first, ...others] }) => (others.length ? `${first.name} and ${others.length} more` : first.name),
  Status: ({ status }) => statusBadge(status),
  Total: ({ total, currency }) => money(total, currency),
};

/** @type {[string, string][]} */
const STATUS_CHOICES = Object.entries(STATUSES).map(([status, { label }]) => [status, label]);

/** @type {import("../routes.js").Page} */
export function Orders({ query: { email, status } }) {
  const orders = useList("/admin/orders", { email, status });
  const byNumber = dialogButton("Open by number", {
    title: "Open an order",
    fields: [
      {
        name: "id",
        label: "Order number",
        required: true,
        attributes: { pattern: "\\s*\\d+\\s*", title: "Digits only" },
      },
    ],
    verb: "Open",
    action: ({ id }) => go(`/office/orders/${id}`),
  });
  return [
    title("Orders", byNumber),
    filter(
      { name: "email", label: "Customer's email", kind: "email" },
      { name: "status", label: "Status", choices: [["", "Any"], ...STATUS_CHOICES] },
    ),
    listTable(orders, "No order matches.", COLUMNS),
  ];
}

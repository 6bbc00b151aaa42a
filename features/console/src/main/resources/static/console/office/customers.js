import { api } from "../lib/api.js";
import { dateTime, words } from "../lib/format.js";
import { useList } from "../lib/list.js";
import { h } from "../lib/preact.js";
import { may } from "../lib/session.js";
import { href } from "../lib/visit.js";
import { button } from "../parts/button.js";
import { askFirst } from "../parts/dialog.js";
import { listTable } from "../parts/table.js";
import { badge, buttonLink, title } from "../parts/text.js";
import { filter } from "./filter.js";

/** @import { Account } from "../lib/types.js" */

/** @type {import("../routes.js").Page} */
export function Customers({ query: { email, q } }) {
  /** @type {import("../lib/list.js").List<Account>} */
  const customers = useList("/admin/customers", { email, q });

  /** @param {Account} customer */
  function actions({ id, email, blocked, role, ...customer }) {
    const name = customer.name || email;
    const path = `/admin/customers/${id}`;
    const block = {
      title: `Block ${name}?`,
      text: "It ends their sessions, unpaid orders and draw entries.",
      action: () => api.post(`${path}/block`).then(customers.reload),
    };
    const erase = {
      title: `Erase ${name}?`,
      text: "Their name and addresses are removed for good. Their orders stay.",
      action: () => api.delete(path).then(customers.reload),
    };
    return h(
      "div.row",
      buttonLink(href("/office/orders", { email }), "Orders"),
      blocked && button("Unblock", () => api.post(`${path}/unblock`).then(customers.reload), { about: name }),
      blocked ? may("ADMIN") && askFirst("Erase", erase, name) : !role && askFirst("Block", block, name),
    );
  }

  return [
    title("Customers"),
    filter({ name: "q", label: "Name or email, or a part" }),
    listTable(customers, "No customer matches.", {
      Customer: ({ name, email, erased }) => (erased ? "–" : [name, h("small.muted", email)]),
      Since: ({ createdAt }) => dateTime(createdAt),
      Status: standing,
      Actions: (customer) => !customer.erased && actions(customer),
    }),
  ];
}

/** @param {Account} customer */
function standing({ erased, blocked, role, guest, emailVerified }) {
  if (erased) return badge("Erased", "plain");
  if (blocked) return badge("Blocked", "bad");
  if (guest) return badge("Guest", "plain");
  if (role) return badge(words(role), "plain");
  return emailVerified ? badge("Verified", "good") : badge("Not verified", "plain");
}

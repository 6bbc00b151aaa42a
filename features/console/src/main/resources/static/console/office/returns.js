import { api } from "../lib/api.js";
import { dateTime, number } from "../lib/format.js";
import { useList } from "../lib/list.js";
import { h } from "../lib/preact.js";
import { returnBadge } from "../orders/returns.js";
import { dialogButton } from "../parts/dialog.js";
import { listTable } from "../parts/table.js";
import { link, title } from "../parts/text.js";
import { filter } from "./filter.js";

/** @import { Return } from "../orders/returns.js" */

/** @type {import("../routes.js").Page} */
export function Returns({ query: { status } }) {
  /** @type {import("../lib/list.js").List<Return>} */
  const returns = useList("/admin/returns", { status }, { refreshMillis: 5000 });

  /** @param {Return} asked */
  function actions({ id, orderId }) {
    const post = (/** @type {string} */ verb) => (/** @type {object} */ body) =>
      api.post(`/admin/returns/${id}/${verb}`, body).finally(returns.reload);
    const about = `order ${orderId}`;
    return h(
      "div.row",
      dialogButton(
        "Receive",
        {
          title: "Has the parcel arrived?",
          text: "Its units are refunded, and the shipping is not.",
          fields: [{ name: "restock", label: "Put the units back on sale", kind: "checkbox" }],
          verb: "Receive and refund",
          action: post("receive"),
        },
        { about },
      ),
      dialogButton(
        "Decline",
        {
          title: "Decline this return?",
          fields: [
            { name: "reason", label: "Reason", kind: "paragraphs", required: true, hint: "The customer reads it" },
          ],
          verb: "Decline the return",
          look: "danger",
          action: post("decline"),
        },
        { about },
      ),
    );
  }

  return [
    title("Returns"),
    filter({
      name: "status",
      label: "Status",
      choices: [
        ["", "Any"],
        ["REQUESTED", "Requested"],
        ["RECEIVED", "Received"],
        ["DECLINED", "Declined"],
      ],
    }),
    listTable(returns, "No return matches.", {
      Order: ({ orderId }) => link(`/office/orders/${orderId}`, orderId),
      When: ({ createdAt }) => dateTime(createdAt),
      What: ({ lines, reason }) => [
        lines.map(({ sku, quantity }) => `${number(quantity)} × ${sku}`).join(", "),
        h("small.muted", reason),
      ],
      Status: (asked) => [
        returnBadge(asked),
        h("small.muted", asked.restocked ? "Back in stock" : asked.declineReason),
      ],
      Actions: (asked) => asked.status === "REQUESTED" && actions(asked),
    }),
  ];
}

import { api } from "../lib/api.js";
import { dateTime, number, words } from "../lib/format.js";
import { useList } from "../lib/list.js";
import { useLoad } from "../lib/load.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { button } from "../parts/button.js";
import { askFirst } from "../parts/dialog.js";
import { listTable } from "../parts/table.js";
import { badge, link, title } from "../parts/text.js";
import { actor } from "./actor.js";
import { filter } from "./filter.js";

/**
 * @typedef {{ id: string, orderId: string, paymentId?: string, amount: number, currency: string, reason: string,
 *   status: "DUE" | "SETTLED", createdAt: string, failure?: string, by?: string, restocked?: boolean,
 *   shipping?: boolean, lines?: { sku: string, quantity: number }[] }} Refund
 */

const MAX_LINES = 3;

/** @type {import("../routes.js").Page} */
export function Refunds({ query: { status } }) {
  const refunds = useList("/admin/refunds", { status }, { refreshMillis: 5000 });
  return [
    title("Refunds"),
    filter({
      name: "status",
      label: "Status",
      choices: [
        ["", "Any"],
        ["DUE", "Due"],
        ["SETTLED", "Settled"],
      ],
    }),
    refundTable(refunds, "No refund matches."),
  ];
}

/**
 * A list leaves a refund's lines out.
 *
 * @param {{ id: string }} props
 */
function Contents({ id }) {
  /** @type {import("../lib/load.js").Loaded<Refund>} */
  const { data } = useLoad(id, () => api.get(`/admin/refunds/${id}`));
  if (!data) return "…";
  const { lines = [], shipping, restocked } = data;
  const parts = lines.slice(0, MAX_LINES).map(({ sku, quantity }) => `${number(quantity)} × ${sku}`);
  if (lines.length > MAX_LINES) parts.push(`${number(lines.length - MAX_LINES)} more`);
  if (shipping) parts.push("shipping");
  return [
    parts.join(", ") || "An amount",
    lines.length > 0 && h("small.muted", restocked ? "Back in stock" : "Not restocked"),
  ];
}

/** @type {(refunds: import("../lib/list.js").List<Refund>, ifEmpty: string) => import("../lib/preact.js").Child} */
export function refundTable(refunds, ifEmpty) {
  /** @param {Refund} refund */
  function actions({ id, orderId, amount, currency, failure }) {
    const post = (/** @type {string} */ step) => api.post(`/admin/refunds/${id}/${step}`).then(refunds.reload);
    const question = {
      title: `Have you sent ${money(amount, currency)} back?`,
      text: "This sends no money. It records that the money went back another way.",
      action: () => post("settle"),
    };
    const about = `order ${orderId}`;
    return h(
      "div.row",
      failure && button("Send again", () => post("retry"), { about }),
      askFirst("Mark as sent", question, about),
    );
  }

  return listTable(refunds, ifEmpty, {
    Order: ({ orderId, reason }) => (reason === "UNKNOWN_ORDER" ? orderId : link(`/office/orders/${orderId}`, orderId)),
    When: ({ createdAt, by }) => [dateTime(createdAt), h("small.muted", by ? actor(by) : "The shop")],
    What: (refund) =>
      refund.reason === "ORDER_REFUNDED"
        ? h(Contents, { id: refund.id })
        : [words(refund.reason), h("small.muted", refund.paymentId)],
    Amount: ({ amount, currency }) => money(amount, currency),
    Status: ({ status, failure }) =>
      status === "SETTLED"
        ? badge("Settled", "good")
        : failure
          ? [badge("Failed", "bad"), h("small.muted", failure)]
          : badge("Due", "warning"),
    Actions: (refund) => refund.status === "DUE" && actions(refund),
  });
}

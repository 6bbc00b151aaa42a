/** What waits for an operator: refunds that are due, and dead letters. */
import { api } from "../lib/api.js";
import { dateTime } from "../lib/format.js";
import { useList } from "../lib/list.js";
import { h } from "../lib/preact.js";
import { refundTable } from "../office/refunds.js";
import { button } from "../parts/button.js";
import { askFirst } from "../parts/dialog.js";
import { listTable } from "../parts/table.js";
import { REFRESH_MILLIS, panel } from "./panel.js";

/** @typedef {{ id: string, consumer: string, error: string, failedAt: string }} DeadLetter */

export function RefundsPanel() {
  const refunds = useList("/admin/refunds", { status: "DUE", limit: "10" }, { refreshMillis: REFRESH_MILLIS });
  return panel({ title: "Refunds due", size: "full" }, refundTable(refunds, "No refund is due."));
}

export function DeadLettersPanel() {
  /** @type {import("../lib/list.js").List<DeadLetter>} */
  const letters = useList("/admin/dead-letters", { limit: "10" }, { refreshMillis: REFRESH_MILLIS });

  /** @param {DeadLetter} letter */
  function actions({ id, consumer }) {
    const path = `/admin/dead-letters/${id}`;
    const about = `letter ${id}`;
    const discard = {
      title: "Discard this letter?",
      text: `${consumer} will never get its event.`,
      action: () => api.delete(path).then(letters.reload),
    };
    return h(
      "div.row",
      button("Replay", () => api.post(`${path}/replay`).then(letters.reload), { about }),
      askFirst("Discard", discard, about),
    );
  }

  return panel(
    { title: "Dead letters", size: "full" },
    listTable(letters, "No event has failed.", {
      Consumer: ({ consumer }) => consumer,
      Failed: ({ failedAt }) => dateTime(failedAt),
      Error: ({ error }) => error,
      Actions: actions,
    }),
  );
}

import { badge } from "../parts/text.js";

/** @import { Status } from "../lib/types.js" */

const IF_PAID = "If you paid for it all the same, the money comes back to you.";

/** @type {Record<Status, { label: string, tone: import("../parts/text.js").Tone, meaning: string }>} */
export const STATUSES = {
  PENDING_PAYMENT: {
    label: "Awaiting payment",
    tone: "warning",
    meaning: "left to pay. After that, the units go back on sale.",
  },
  PAID: { label: "Paid", tone: "good", meaning: "Thank you. The order is ready to ship." },
  SHIPPED: { label: "Shipped", tone: "good", meaning: "The order is on its way." },
  CANCELLED: { label: "Cancelled", tone: "plain", meaning: `The order is cancelled. ${IF_PAID}` },
  CLOSED: { label: "Closed", tone: "plain", meaning: `The time to pay ran out. ${IF_PAID}` },
  REFUNDED: { label: "Refunded", tone: "plain", meaning: "The money comes back to you, the way that you paid." },
};

/** @param {Status} status */
export const statusBadge = (status) => badge(STATUSES[status].label, STATUSES[status].tone);

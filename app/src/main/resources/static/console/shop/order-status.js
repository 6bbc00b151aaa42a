import { badge } from "../lib/widgets.js";

/** @import { Status } from "../lib/types.js" */

/** @type {Record<Status, { label: string, tone: Parameters<typeof badge>[1], meaning: string }>} */
export const STATUSES = {
  PENDING_PAYMENT: {
    label: "Awaiting payment",
    tone: "warning",
    meaning: "left to pay. After that, the units go back on sale.",
  },
  PAID: { label: "Paid", tone: "good", meaning: "Thank you. The order is ready to ship." },
  SHIPPED: { label: "Shipped", tone: "good", meaning: "The order is on its way." },
  CANCELLED: { label: "Cancelled", tone: "plain", meaning: "The units are back on sale." },
  CLOSED: { label: "Closed", tone: "plain", meaning: "The time to pay ran out, and the units are back on sale." },
  REFUNDED: { label: "Refunded", tone: "plain", meaning: "The payment is being returned." },
};

/** @param {Status} status */
export const statusBadge = (status) => badge(STATUSES[status].label, STATUSES[status].tone);

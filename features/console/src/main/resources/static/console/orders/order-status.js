import { t } from "../lib/language.js";
import { badge } from "../parts/text.js";

/** @import { Status } from "../lib/types.js" */

const IF_PAID = t`If you paid for it all the same, the money comes back to you.`;

/** @type {Record<Status, { label: string, tone: import("../parts/text.js").Tone, meaning: string }>} */
export const STATUSES = {
  PENDING_PAYMENT: {
    label: t`Awaiting payment`,
    tone: "warning",
    meaning: t`left to pay. After that, the units go back on sale.`,
  },
  PAID: { label: t`Paid`, tone: "good", meaning: t`Thank you. The order is ready to ship.` },
  SHIPPED: { label: t`Shipped`, tone: "good", meaning: t`The order is on its way.` },
  CANCELLED: { label: t`Cancelled`, tone: "plain", meaning: t`The order is cancelled. ${IF_PAID}` },
  CLOSED: { label: t`Closed`, tone: "plain", meaning: t`The time to pay ran out. ${IF_PAID}` },
  REFUNDED: { label: t`Refunded`, tone: "plain", meaning: t`The money comes back to you, the way that you paid.` },
};

/** @param {Status} status */
export const statusBadge = (status) => badge(STATUSES[status].label, STATUSES[status].tone);

import { noteOrderSeen } from "../checkout/place-order.js";
import { useEffect } from "../lib/preact.js";
import { useRepeat } from "../lib/time.js";
import { useInbox } from "./inbox.js";

const UNPAID_REFRESH_MILLIS = 3000;

/**
 * Keeps a customer's orders current. Unpaid ones are also polled: the inbox does not tell of a cancellation, and is
 * silent while Kafka or Redis is down.
 *
 * @type {(orders: import("../lib/types.js").Order[], reload: () => Promise<void>) => void}
 */
export function useCurrentOrders(orders, reload) {
  useInbox(reload);
  useEffect(() => orders.forEach(noteOrderSeen), [orders[0]?.id]);
  useRepeat(orders.some(({ status }) => status === "PENDING_PAYMENT") && UNPAID_REFRESH_MILLIS, reload);
}

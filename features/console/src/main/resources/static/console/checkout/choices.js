/** The address and shipping method that a shopper has chosen, which carry over from page to page, and their coupon, which does not. */
import { api } from "../lib/api.js";
import { useEffect } from "../lib/preact.js";
import { accountId, session } from "../lib/session.js";
import { tabStore } from "../lib/store.js";
import { visit } from "../lib/visit.js";

/**
 * @import { Address } from "../lib/types.js"
 * @typedef {{ isDelivered: boolean, address: Address, shippingMethodId?: string, coupon?: string,
 *   couponPage?: string, email?: string }} Choices
 * @typedef {{ shipTo?: Address, shippingMethodId?: string, coupon?: string, termsVersion?: number }} Terms as the API takes them
 */

/** @type {Choices} */
const NONE = { isDelivered: true, address: { name: "", street: "", city: "", country: "" } };

const saved = tabStore("terms", { ...NONE, accountId: accountId() });

/** @type {(choices: ReturnType<typeof saved.get>) => Choices} */
const own = (choices) => (!choices.accountId || choices.accountId === accountId() ? choices : NONE);

/** A shopper who has typed no address gets that of their last order. */
export function useChoices() {
  const choices = own(saved.use());
  useEffect(() => void (session.get() && !session.get()?.fromLink && isBlank() && recallAddress()), []);
  return choices.couponPage === visit.get().path ? choices : { ...choices, coupon: undefined };
}

const isBlank = () => Object.values(own(saved.get()).address).every((text) => !text);

async function recallAddress() {
  /** @type {import("../lib/types.js").Order[]} */
  const orders = await api.get("/orders", { limit: "5" }).then(
    ({ items }) => items,
    () => [],
  );
  const address = orders.find(({ shipTo }) => shipTo)?.shipTo;
  if (address && isBlank()) choose({ address });
}

/** @param {string} [coupon] */
export const chooseCoupon = (coupon) => choose({ coupon, couponPage: visit.get().path });

/**
 * Fills the form from a draw's entry, so that changing it keeps all that is not changed.
 *
 * @param {import("../lib/types.js").Entry} entry
 */
export function chooseAsIn({ shipTo, shippingMethodId, coupon }) {
  choose({ isDelivered: Boolean(shipTo), shippingMethodId, ...(shipTo && { address: shipTo }) });
  chooseCoupon(coupon);
}

/** @param {Partial<Choices>} change */
export const choose = (change) => saved.set({ ...own(saved.get()), ...change, accountId: accountId() });

export const forgetTerms = () => saved.set({ ...NONE, accountId: undefined });

/** @type {(choices: Choices) => Terms} */
export const termsOf = ({ isDelivered, address, shippingMethodId, coupon }) =>
  isDelivered ? { shipTo: address, shippingMethodId, coupon } : { coupon };

/**
 * Only the country and the region bear on a price, so a quote need not wait for the rest, nor follow each key.
 *
 * @type {(terms: Terms) => Terms}
 */
export function termsToQuote({ shipTo, shippingMethodId, coupon }) {
  if (!shipTo?.country) return { coupon };
  const { country, region } = shipTo;
  return { shipTo: { name: "-", street: "-", city: "-", country, region }, shippingMethodId, coupon };
}

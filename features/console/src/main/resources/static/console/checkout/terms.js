/** The address, shipping method and coupon that a shopper has chosen. They carry over from page to page. */
import { session } from "../lib/session.js";
import { tabStore } from "../lib/store.js";

/**
 * @import { Address } from "../lib/types.js"
 * @typedef {{ isDelivered: boolean, address: Address, shippingMethodId?: string, coupon?: string }} Choices
 * @typedef {{ shipTo?: Address, shippingMethodId?: string, coupon?: string }} Terms as the API takes them
 */

/** @type {Choices} */
const NONE = { isDelivered: false, address: { name: "", street: "", city: "", country: "" } };

const saved = tabStore("terms", { ...NONE, accountId: session.get()?.account.id });

/** @type {(choices: ReturnType<typeof saved.get>) => Choices} */
const own = (choices) => (choices.accountId === session.get()?.account.id ? choices : NONE);

export const useChoices = () => own(saved.use());

/** @param {Partial<Choices>} change */
export const choose = (change) => saved.set({ ...own(saved.get()), ...change, accountId: session.get()?.account.id });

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

/** How a call to the API can fail. */
import { dateTime, period } from "./format.js";
import { language, t } from "./language.js";

/**
 * @typedef {{ code?: string, detail?: string, errors?: { field: string, message: string }[], skus?: string[],
 *   limit?: number, total?: number, refundable?: number, opensAt?: string, reason?: string,
 *   minSubtotal?: number, termsVersion?: number }} Details
 */

const TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;

/** @type {Record<string, string | undefined>} What a shopper can meet on any page. Staff read the API's own words for the rest. */
const IN_OUR_WORDS = {
  "account-required": t`This is limited for each person, so it needs an account with a proven email address. Log in, or create one.`,
  "already-entered": t`You are in already, perhaps with another account.`,
  "bot-check-failed": t`The check that you are not a bot did not work. Try again.`,
  "bot-check-unavailable": t`The check that you are not a bot is out of order. Try again in a moment.`,
  "cart-full": t`Your cart is full.`,
  "drop-ended": t`This drop has ended.`,
  "invalid-token": t`This link is wrong, has been used, or has expired. Ask for a new one.`,
  "open-orders": t`The account cannot be erased while an order is unpaid or has yet to be shipped.`,
  "terms-not-accepted": t`Our terms have just changed. Read them, and accept them again.`,
};

/** @type {Record<string, string | undefined>} For these, the API's English says more. */
const UNLESS_IN_ENGLISH = {
  blocked: t`The shop has blocked this account.`,
  "coupon-not-applicable": t`This coupon does not apply to this order.`,
  "coupon-used-up": t`This coupon has no uses left.`,
  "not-eligible": t`This drop is not open to your account.`,
  "not-found": t`There is no such page.`,
  "wrong-credentials": t`The email address or the password is wrong.`,
};

export class Problem extends Error {
  /**
   * @param {number} status 0 if there was no answer
   * @param {Details} details
   */
  constructor(status, details, retryAfterSeconds = 1) {
    super(status === 429 ? t`Too many tries. Try again in ${period(retryAfterSeconds)}.` : sentence(status, details));
    this.status = status;
    this.details = details;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/**
 * The API writes for programs: it points to its field `skus`, and gives times in UTC.
 *
 * @type {(status: number, details: Details) => string}
 */
function sentence(status, { code = "", detail = t`The shop answered with status ${status}.`, skus = [] }) {
  const ours = IN_OUR_WORDS[code] ?? (language !== "en" && UNLESS_IN_ENGLISH[code]);
  if (ours) return ours;
  if (status === 503) return t`The shop is very busy, or a part of it is down. Try again in a moment.`;
  return detail.replace(TIME, dateTime).replace(" in skus", () => ` ${skus.join(", ")}`);
}

/** @type {(error: unknown) => Details} */
export const detailsOf = (error) => (error instanceof Problem ? error.details : {});

/** @type {(error: unknown, code: string) => boolean} */
export const hasCode = (error, code) => detailsOf(error).code === code;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Whether the shop said no. After any other failure, the request may or may not have taken effect.
 *
 * @param {unknown} error
 */
export const isRefusal = (error) =>
  error instanceof Problem && error.status >= 400 && error.status < 500 && error.status !== 429;

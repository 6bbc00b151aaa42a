/** Asks for a quote. A coupon that is refused spoils nothing else: the quote is without it, and says why. */
import { api } from "../lib/api.js";
import { hasCode } from "../lib/problem.js";

/** @typedef {import("../lib/types.js").Quote & { couponError?: unknown }} Quoted */

const ABOUT_THE_COUPON = ["unknown-coupon", "coupon-not-applicable", "coupon-used-up", "rate-limited"];

/**
 * The shop limits wrong codes, so one is not sent again until the shopper applies it again.
 *
 * @type {Map<string, unknown>}
 */
const wrongCodes = new Map();

/** @param {string} [code] */
export const tryAgain = (code = "") => wrongCodes.delete(code);

/** @type {(request: { coupon?: string }) => Promise<Quoted>} */
export async function quoteFor({ coupon, ...rest }) {
  let couponError = wrongCodes.get(coupon ?? "");
  if (coupon && !couponError) {
    try {
      return await api.post("/quotes", { ...rest, coupon });
    } catch (error) {
      if (!ABOUT_THE_COUPON.some((code) => hasCode(error, code))) throw error;
      if (hasCode(error, "unknown-coupon") || hasCode(error, "rate-limited")) wrongCodes.set(coupon, error);
      couponError = error;
    }
  }
  return { ...(await api.post("/quotes", rest)), couponError };
}

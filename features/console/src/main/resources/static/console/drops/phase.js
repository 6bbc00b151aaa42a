import { t } from "../lib/language.js";
import { hasPassed, millisUntil } from "../lib/time.js";
import { badge } from "../parts/text.js";

/** @typedef {{ startsAt: ?string, endsAt: ?string }} Period of a drop, a sale or a coupon */

/**
 * The shop's clock is known only to the second, and what was ended just now must count.
 *
 * @param {Period} period
 */
export const isOver = ({ endsAt }) => endsAt !== null && millisUntil(endsAt) < 1000;

/** @param {Period} period */
export function phaseBadge(period) {
  if (isOver(period)) return badge(t`Ended`, "plain");
  return !period.startsAt || hasPassed(period.startsAt) ? badge(t`Running`, "good") : badge(t`Coming`, "warning");
}

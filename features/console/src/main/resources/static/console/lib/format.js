/** Numbers and times, as the shopper's language writes them. */
import { locale, t } from "./language.js";

/** @param {number} value */
export const number = (value) => value.toLocaleString(locale, { maximumFractionDigits: value < 10 ? 1 : 0 });

/** @param {string} time */
export const dateTime = (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/**
 * As in 4:05, 1:04:05 or 3 d 1:04:05.
 *
 * @param {number} millis
 */
export function duration(millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  const days = Math.floor(seconds / 86_400);
  const clock = new Date(seconds * 1000).toISOString().slice(11, 19);
  return days ? t`${number(days)} d ${clock.replace(/^0/, "")}` : clock.replace(/^(00:)?0?/, "");
}

/** @param {number} seconds */
export const period = (seconds) => (seconds < 120 ? t`${seconds} s` : t`${number(Math.round(seconds / 60))} minutes`);

/** @param {{ sku: string, options: Record<string, string> }} line of a cart or an order */
export const variantName = ({ sku, options }) => [...Object.values(options), sku].join(" · ");

/** @param {string} constant such as ORDER_CLOSED */
export const words = (constant) => constant[0].toUpperCase() + constant.slice(1).toLowerCase().replaceAll("_", " ");

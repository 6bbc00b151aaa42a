/** How a call to the API can fail. */
import { dateTime, period } from "./format.js";

/**
 * @typedef {{ code?: string, detail?: string, errors?: { field: string, message: string }[], skus?: string[],
 *   limit?: number, total?: number, refundable?: number, opensAt?: string, reason?: string,
 *   minSubtotal?: number }} Details
 */

const TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;

export class Problem extends Error {
  /**
   * @param {number} status 0 if there was no answer
   * @param {Details} details
   */
  constructor(status, details, retryAfterSeconds = 1) {
    super(status === 429 ? `Too many tries. Try again in ${period(retryAfterSeconds)}.` : sentence(status, details));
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
function sentence(status, { code, detail = `The shop answered with status ${status}.`, skus = [] }) {
  if (status === 503 && code !== "bot-check-unavailable") return "The shop is very busy, or a part of it is down. Try again in a moment.";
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

import { idempotentPost, isRefusal } from "../lib/api.js";

/**
 * Prepares one checkout. Until the shop gives a clear answer, every further click is a retry under the same key.
 *
 * @param {string} path
 * @param {object} body
 * @param {() => Promise<void>} redraw shows the prices and stock that may have caused a refusal
 */
export function checkout(path, body, redraw) {
  const placeOrder = idempotentPost(path, body);
  return async () => {
    try {
      location.assign(`#/orders/${(await placeOrder()).id}`);
    } catch (error) {
      if (isRefusal(error)) await redraw();
      throw error;
    }
  };
}

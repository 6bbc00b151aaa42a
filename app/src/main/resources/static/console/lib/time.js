/** Waiting, repeating, and the shop's idea of now. */

/** The Date header has whole seconds, so a smaller difference says nothing about the clocks. */
const NOISE_MILLIS = 3000;
let shopAheadMillis = 0;

/** @param {?string} dateHeader */
export function noteShopTime(dateHeader) {
  const ahead = Date.parse(dateHeader ?? "") - Date.now();
  shopAheadMillis = Math.abs(ahead) > NOISE_MILLIS ? ahead : 0;
}

/** @param {string} time */
export const millisUntil = (time) => Date.parse(time) - Date.now() - shopAheadMillis;

/** @param {number} millis */
export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * Runs a step now and after each pause, until the signal aborts. Steps never overlap.
 *
 * @param {number} pauseMillis
 * @param {AbortSignal} signal
 * @param {() => unknown} step
 */
export async function repeat(pauseMillis, signal, step) {
  while (!signal.aborted) {
    await step();
    await sleep(pauseMillis);
  }
}

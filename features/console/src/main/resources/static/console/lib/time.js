/** Waiting, repeating, and the shop's idea of now. */
import { useEffect, useRef } from "./preact.js";

let shopAheadMillis = 0;

/**
 * The Date header has whole seconds, and was written at some point during the request. So each answer only bounds how
 * far the shop's clock is ahead, and the estimate moves no further than it must.
 *
 * @type {(dateHeader: ?string, sentAt: number) => void}
 */
export function noteShopTime(dateHeader, sentAt) {
  const date = Date.parse(dateHeader ?? "");
  if (date) shopAheadMillis = Math.min(Math.max(shopAheadMillis, date - Date.now()), date + 1000 - sentAt);
}

export const shopNow = () => Date.now() + shopAheadMillis;

/** @param {string} time */
export const millisUntil = (time) => Date.parse(time) - shopNow();

/** @param {string} time */
export const hasPassed = (time) => millisUntil(time) <= 0;

/** @param {number} millis */
export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/**
 * Runs a step after each pause, for as long as the component is shown. Steps never overlap.
 *
 * @param {number | false} pauseMillis false to rest
 * @param {() => unknown} step
 */
export function useRepeat(pauseMillis, step) {
  const latest = useRef(step);
  latest.current = step;
  useEffect(() => {
    let isShown = true;
    const run = async (/** @type {number} */ millis) => {
      for (await sleep(millis); isShown; await sleep(millis)) await latest.current();
    };
    if (pauseMillis) run(pauseMillis);
    return () => void (isShown = false);
  }, [pauseMillis]);
}

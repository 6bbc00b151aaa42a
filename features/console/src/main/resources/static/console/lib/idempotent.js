/** POSTs that take effect once at most, however often they are sent. */
import { api } from "./api.js";
import { Problem, hasCode } from "./problem.js";
import { tabStore } from "./store.js";
import { shopNow, sleep } from "./time.js";

const MAX_TRIES = 4;

/** The keys of the intents that the shop has not yet confirmed, and when each was first sent. */
const openKeys = tabStore("intents", /** @type {Record<string, { key: string, since: number } | undefined>} */ ({}));

/** The shop's clock is known only to the second. */
const CLOCK_MILLIS = 2000;

/** @param {string} intent */
export const isOpen = (intent) => Boolean(openKeys.get()[intent]);

/**
 * Lets go of an intent's key, once the user has seen something that was made since it was sent.
 *
 * @type {(intent: string, madeAt: string) => void}
 */
export function markSeen(intent, madeAt) {
  const open = openKeys.get()[intent];
  if (open && Date.parse(madeAt) > open.since - CLOCK_MILLIS) openKeys.set({ ...openKeys.get(), [intent]: undefined });
}

// crypto.randomUUID is missing on plain HTTP, as when a phone opens the demo.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {(path: string, body: object, options?: { key?: string, token?: string }) => Promise<any>} */
export async function postWithRetries(path, body, { key = newKey(), token } = {}) {
  for (let tries = 1; ; tries++) {
    try {
      return await api.post(path, body, { token, headers: { "Idempotency-Key": key } });
    } catch (error) {
      const isUnknown = error instanceof Problem && (error.status === 0 || error.status >= 500);
      if (!isUnknown || tries === MAX_TRIES) throw error;
      await sleep(error.retryAfterSeconds * 1000);
    }
  }
}

/**
 * Keeps one key for an intent until the shop confirms it, across reloads too. If an earlier try took effect unseen,
 * the same body gets its result and another body is refused, so neither makes a second.
 *
 * @param {string} intent such as "buy MUG-WHITE"
 * @param {string} path
 * @param {object} body
 */
export async function postOnce(intent, path, body) {
  /** @param {{ key: string, since: number }} [open] */
  const keep = (open) => openKeys.set({ ...openKeys.get(), [intent]: open });
  const { key, since } = openKeys.get()[intent] ?? { key: newKey(), since: shopNow() };
  keep({ key, since });
  try {
    const result = await postWithRetries(path, body, { key });
    keep(undefined);
    return result;
  } catch (error) {
    if (!hasCode(error, "idempotency-key-reused")) throw error;
    keep(undefined);
    const detail = "Your earlier try went through, so nothing was done now. Check it before you try again.";
    throw new Problem(422, { code: "idempotency-key-reused", detail });
  }
}

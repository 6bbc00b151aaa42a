/** Calls the public API, and turns every failure into a Problem. */
import { session } from "./session.js";
import { noteShopTime, sleep } from "./time.js";

/** @typedef {{ body?: object, token?: string, headers?: Record<string, string>, signal?: AbortSignal }} Options */

const TIMEOUT_MILLIS = 15_000;
const MAX_TRIES = 4;

class Problem extends Error {
  /**
   * @param {number} status 0 if there was no answer
   * @param {{ code?: string, detail?: string, errors?: { field: string, message: string }[] }} details
   * @param {number} retryAfterSeconds
   */
  constructor(status, { code, detail, errors = [] }, retryAfterSeconds = 1) {
    const faults = errors.map((error) => `${error.field}: ${error.message}`).join("; ");
    super(faults || detail || `The shop answered with status ${status}.`);
    this.status = status;
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/**
 * @param {string} method
 * @param {string} path below /api/v1
 * @param {Options} options
 */
export async function send(method, path, { body, token = session.current()?.token, headers, signal } = {}) {
  const response = await fetch(`/api/v1${path}`, {
    method,
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MILLIS),
    // The browser would make requests for one address wait for each other at its cache.
    cache: "no-store",
  }).catch(() => {
    throw new Problem(0, { detail: "The shop does not answer. Check the connection and try again." });
  });
  noteShopTime(response.headers.get("Date"));
  if (response.ok) return response;
  if (response.status === 401 && token && token === session.current()?.token) session.end();
  const details = await response.json().catch(() => ({}));
  throw new Problem(response.status, details, Number(response.headers.get("Retry-After") ?? 1));
}

/** @type {(method: string, path: string, options?: Options) => Promise<any>} */
async function call(method, path, options) {
  const response = await send(method, path, options);
  return response.headers.has("Content-Type") ? response.json() : null;
}

/**
 * Whether the shop said no. After any other failure, the request may or may not have taken effect.
 *
 * @param {unknown} error
 */
export const isRefusal = (error) =>
  error instanceof Problem && error.status >= 400 && error.status < 500 && error.status !== 429;

/** @type {(error: unknown, code: string) => boolean} */
export const hasCode = (error, code) => error instanceof Problem && error.code === code;

export const api = {
  /** @type {(path: string, query?: Record<string, ?string>, token?: string) => Promise<any>} */
  get(path, query = {}, token = undefined) {
    const search = new URLSearchParams();
    Object.entries(query).forEach(([name, value]) => value && search.set(name, value));
    return call("GET", search.size ? `${path}?${search}` : path, { token });
  },
  /** @type {(path: string, body?: object, token?: string) => Promise<any>} */
  post: (path, body, token) => call("POST", path, { body, token }),
  /** @type {(path: string, body: object) => Promise<any>} */
  put: (path, body) => call("PUT", path, { body }),
  /** @type {(path: string) => Promise<any>} */
  delete: (path) => call("DELETE", path),
};

/**
 * Prepares a POST under one Idempotency-Key. However often it is retried or called, it takes effect once at most.
 *
 * @type {(path: string, body: object, token?: string) => () => Promise<any>}
 */
export function idempotentPost(path, body, token) {
  // crypto.randomUUID is missing on plain HTTP, as when a phone opens the demo.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  return async () => {
    for (let tries = 1; ; tries++) {
      try {
        return await call("POST", path, { body, token, headers });
      } catch (error) {
        if (!(error instanceof Problem) || isRefusal(error) || tries === MAX_TRIES) throw error;
        await sleep(error.retryAfterSeconds * 1000);
      }
    }
  };
}

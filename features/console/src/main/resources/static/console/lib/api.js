/** Calls the public API, and turns every failure into a Problem. */
import { toast } from "../parts/toast.js";
import { language, t } from "./language.js";
import { Problem } from "./problem.js";
import { session } from "./session.js";
import { noteShopTime } from "./time.js";

/**
 * @typedef {{ body?: object, token?: string, headers?: Record<string, string>, signal?: AbortSignal,
 *   keepalive?: boolean }} Options
 * @typedef {Record<string, string | null | undefined>} Query
 */

const TIMEOUT_MILLIS = 15_000;

/** @returns {never} */
function noAnswer() {
  throw new Problem(0, { detail: t`The shop does not answer. Check the connection and try again.` });
}

/**
 * @param {string} method
 * @param {string} path below /api/v1
 * @param {Options} options
 */
export async function send(method, path, { body, token = session.get()?.token, headers, signal, keepalive } = {}) {
  const sentAt = Date.now();
  const response = await fetch(`/api/v1${path}`, {
    method,
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      "Accept-Language": language,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MILLIS),
    keepalive,
    // The browser would make requests for one address wait for each other at its cache.
    cache: "no-store",
  }).catch(noAnswer);
  noteShopTime(response.headers.get("Date"), sentAt);
  if (response.ok) return response;
  const details = await response.json().catch(() => ({}));
  // A wrong password is a 401 too, but says nothing about the session.
  if (details.code === "unauthenticated" && token && token === session.get()?.token) {
    session.set(null);
    toast(t`Your session has ended. Log in again.`);
  }
  throw new Problem(response.status, details, Number(response.headers.get("Retry-After") ?? 1));
}

/** @type {(method: string, path: string, options?: Options) => Promise<any>} */
async function call(method, path, options) {
  const response = await send(method, path, options);
  return response.headers.has("Content-Type") ? response.json().catch(noAnswer) : null;
}

/**
 * Leaves out what is empty.
 *
 * @type {(path: string, query: Query) => string}
 */
export function withQuery(path, query) {
  const search = new URLSearchParams();
  Object.entries(query).forEach(([name, value]) => value && search.set(name, value));
  return search.size ? `${path}?${search}` : path;
}

export const api = {
  /** @type {(path: string, query?: Query, options?: Options) => Promise<any>} */
  get: (path, query = {}, options = {}) => call("GET", withQuery(path, query), options),
  /** @type {(path: string, body?: object, options?: Options) => Promise<any>} */
  post: (path, body, options) => call("POST", path, { body, ...options }),
  /** @type {(path: string, body: object, options?: Options) => Promise<any>} */
  put: (path, body, options) => call("PUT", path, { body, ...options }),
  /** @type {(path: string, options?: Options) => Promise<any>} */
  delete: (path, options) => call("DELETE", path, options),
};

/** The page that the address names. */
import { withQuery } from "./api.js";
import { store } from "./store.js";

/** @typedef {{ id: string, query: Record<string, string | undefined> }} Visit what a page is given */

function read() {
  const [path, ...search] = location.hash.slice(1).split("?");
  return { path: path || "/", query: Object.fromEntries(new URLSearchParams(search.join("?"))) };
}

export const visit = store(read());
addEventListener("hashchange", () => visit.set(read()));

/** @type {(path: string, query?: import("./api.js").Query) => string} */
export const href = (path, query = {}) => `#${withQuery(path, query)}`;

/** @type {(path: string, query?: import("./api.js").Query) => void} */
export const go = (path, query) => location.assign(href(path, query));

/**
 * Changes the address without a step for Back to undo.
 *
 * @param {string} address
 */
export function replaceAddress(address) {
  history.replaceState(null, "", address);
  visit.set(read());
}

/** Leads to the login, and from there back to the present address. */
export const loginHref = () => href("/login", { next: location.hash.slice(1) });

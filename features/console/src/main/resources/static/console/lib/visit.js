/** The page that the address names, and the ways to another without loading the shop anew. */
import { withQuery } from "./api.js";
import { store } from "./store.js";

/** @typedef {{ id: string, query: Record<string, string | undefined> }} Visit what a page is given */

const NOT_OURS = /^\/(api|docs)(\/|$)/;

/** @param {string} address from a link, and so not to be trusted to stay on this site */
function local(address) {
  const url = new URL(address, location.origin);
  return url.origin === location.origin ? url.href : "/";
}

function read() {
  // Mails put a page that has a secret after "#", which no server logs.
  if (location.hash.startsWith("#/")) history.replaceState(null, "", local(location.hash.slice(1)));
  return {
    path: location.pathname.replace(/(?<=.)\/$|index\.html$/, ""),
    query: Object.fromEntries(new URLSearchParams(location.search)),
  };
}

export const visit = store(read());

function arrive() {
  visit.set(read());
  dispatchEvent(new Event("visit"));
}

/** @param {string} address */
function open(address) {
  if (local(address) === location.href) return;
  history.pushState(null, "", local(address));
  arrive();
}

addEventListener("popstate", arrive);
addEventListener("click", (event) => {
  const anchor = event.target instanceof Element && event.target.closest("a[href^='/']:not([href^='//'], [target])");
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (anchor instanceof HTMLAnchorElement && isPlain && !NOT_OURS.test(anchor.pathname)) {
    event.preventDefault();
    open(anchor.href);
  }
});

/** @type {(path: string, query?: import("./api.js").Query) => string} */
export const href = (path, query = {}) => withQuery(path, query);

/** @type {(path: string, query?: import("./api.js").Query) => void} */
export const go = (path, query) => open(href(path, query));

/**
 * Changes the address without a step for Back to undo.
 *
 * @param {string} address
 */
export function replaceAddress(address) {
  history.replaceState(null, "", local(address));
  visit.set(read());
}

/** Leads to the login, and from there back to the present address. */
export const loginHref = () => href("/login", { next: location.pathname + location.search });

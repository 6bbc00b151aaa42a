/** Keeps the header in step with the page and the session. */
import { api } from "./lib/api.js";
import { h, required } from "./lib/dom.js";
import { session } from "./lib/session.js";
import { button, link } from "./lib/widgets.js";
import { refreshCartCount } from "./shop/cart.js";

/** @param {string} path */
export function showHeader(path) {
  const section = /^\/(cart|orders|control|login)/.exec(path)?.[0] ?? "/";
  for (const tab of document.querySelectorAll("header nav a")) {
    tab.ariaCurrent = tab.getAttribute("href") === `#${section}` ? "page" : null;
  }
  const account = session.current()?.account;
  required("#account").replaceChildren(
    ...(account ? [h("span.name", account.name), button("Log out", logOut)] : [link("#/login", "Log in")]),
  );
  refreshCartCount();
}

async function logOut() {
  try {
    await api.delete("/sessions/current");
  } finally {
    session.end();
  }
}

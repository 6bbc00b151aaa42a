import { logOut } from "./account/log-out.js";
import { cartCount, refreshCartCount } from "./checkout/cart.js";
import { number } from "./lib/format.js";
import { h, useEffect } from "./lib/preact.js";
import { isStaff, may, session } from "./lib/session.js";
import { shop } from "./lib/shop.js";
import { loginHref } from "./lib/visit.js";
import { button } from "./parts/button.js";
import { buttonLink } from "./parts/text.js";

/** @import { Child } from "./lib/preact.js" */

/** After logging in, there is no reason to return to these. */
const LOGIN_PAGES = /^\/(login|forgot-password|set-password|verify-email)/;

/** @param {{ path: string }} props */
export function Header({ path }) {
  const account = session.use()?.account;
  const units = cartCount.use();
  useEffect(refreshCartCount, [path, account?.id]);
  const section = `/${path.split("/")[1].replace("products", "")}`;

  /** @type {(to: string, ...label: Child[]) => Child} */
  const tab = (to, ...label) =>
    h("a", { href: `#${to}`, "aria-current": to === section ? "page" : undefined }, ...label);

  return h(
    "header",
    h("a.brand", { href: "#/" }, h("img", { src: "/console/logo.svg", alt: "", width: 28, height: 28 }), shop.name),
    h(
      "nav",
      { "aria-label": "Main" },
      tab("/", "Shop"),
      tab("/drops", "Drops"),
      tab("/cart", "Cart", h("span.count", { id: "cart-count" }, units > 0 && number(units))),
      tab("/orders", "Orders"),
      (shop.isDemo || isStaff()) && tab("/office", "Back office"),
      (shop.isDemo || may("ADMIN")) && tab("/control", "Control room"),
      h("a", { href: "/docs" }, "API"),
    ),
    h(
      "div",
      { id: "account" },
      account
        ? [h("a.name", { href: "#/account", title: "Your account" }, account.name), button("Log out", logOut)]
        : buttonLink(LOGIN_PAGES.test(path) ? "#/login" : loginHref(), "Log in"),
    ),
  );
}

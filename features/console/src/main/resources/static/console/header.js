import { logOut } from "./account/log-out.js";
import { cartCount, refreshCartCount } from "./checkout/cart.js";
import { number } from "./lib/format.js";
import { t } from "./lib/language.js";
import { h, useEffect } from "./lib/preact.js";
import { accountId, isStaff, may, session } from "./lib/session.js";
import { shop, shopReading } from "./lib/shop.js";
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
  useEffect(refreshCartCount, [path, accountId()]);
  shopReading.use();
  const section = `/${path.split("/")[1].replace("products", "")}`;

  /** @type {(to: string, ...label: Child[]) => Child} */
  const tab = (to, ...label) => h("a", { href: to, "aria-current": to === section ? "page" : undefined }, ...label);

  return h(
    "header",
    h("a.brand", { href: "/" }, h("img", { src: shop.logo ?? "/console/logo.svg", alt: "", height: 32 }), shop.name),
    h(
      "nav",
      { "aria-label": t`Main` },
      tab("/", t`Shop`),
      tab("/drops", t`Drops`),
      tab("/cart", t`Cart`, h("span.count", { id: "cart-count" }, units > 0 && number(units))),
      tab("/orders", t`Orders`),
      isStaff() && tab("/office", t`Back office`),
      may("ADMIN") && tab("/control", t`Control room`),
      isStaff() && h("a", { href: "/docs" }, "API"),
    ),
    h(
      "div",
      { id: "account" },
      account && !account.guest
        ? [h("a.name", { href: "/account", title: t`Your account` }, account.name), button(t`Log out`, logOut)]
        : buttonLink(LOGIN_PAGES.test(path) ? "/login" : loginHref(), t`Log in`),
    ),
  );
}

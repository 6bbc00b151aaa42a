/** Shows the page that the address names. */
import { controlPage } from "./control/control-page.js";
import { showHeader } from "./header.js";
import { required } from "./lib/dom.js";
import { session } from "./lib/session.js";
import { empty, fill, link } from "./lib/widgets.js";
import { cartPage } from "./shop/cart-page.js";
import { catalogPage } from "./shop/catalog-page.js";
import { forgotPasswordPage, setPasswordPage, verifyEmailPage } from "./shop/link-pages.js";
import { loginPage } from "./shop/login-page.js";
import { orderPage } from "./shop/order-page.js";
import { ordersPage } from "./shop/orders-page.js";
import { productPage } from "./shop/product-page.js";

/** @import { Page } from "./lib/types.js" */

/** @type {{ path: RegExp, page: Page, needs?: "customer" | "admin" }[]} */
const ROUTES = [
  { path: /^\/?$/, page: catalogPage },
  { path: /^\/login$/, page: loginPage },
  { path: /^\/forgot-password$/, page: forgotPasswordPage },
  { path: /^\/set-password$/, page: setPasswordPage },
  { path: /^\/verify-email$/, page: verifyEmailPage },
  { path: /^\/products\/(\d+)$/, page: productPage },
  { path: /^\/cart$/, page: cartPage, needs: "customer" },
  { path: /^\/orders$/, page: ordersPage, needs: "customer" },
  { path: /^\/orders\/(\d+)$/, page: orderPage, needs: "customer" },
  { path: /^\/control$/, page: controlPage, needs: "admin" },
];

const main = required("main");
let leaving = new AbortController();

/** @param {string} path */
function pageAt(path) {
  const route = ROUTES.find((route) => route.path.test(path));
  if (!route) {
    return { id: "", page: async () => empty("There is no such page.", link("#/", "Back to the shop")) };
  }
  const account = session.current()?.account;
  const allowed = !route.needs || (route.needs === "admin" ? account?.admin : account);
  return { id: route.path.exec(path)?.[1] ?? "", page: allowed ? route.page : loginPage };
}

async function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [path, search] = location.hash.slice(1).split("?");
  const { id, page } = pageAt(path);
  showHeader(path);
  await fill(main, () => page({ path, id, query: new URLSearchParams(search), signal }), signal);
  const heading = main.querySelector("h1")?.textContent;
  document.title = heading ? `${heading} · Hotcart` : "Hotcart";
}

addEventListener("hashchange", () => {
  required("#toast").replaceChildren();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  show();
});
session.onChange(show);
show();

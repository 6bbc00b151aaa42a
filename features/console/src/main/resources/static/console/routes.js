/** Which address shows which page, and to whom. PageRoutes.java lists them too. Mails and Stripe link to some. */
import { AccountPage } from "./account/account-page.js";
import { ForgotPasswordPage, SetPasswordPage, VerifyEmailPage } from "./account/link-pages.js";
import { LoginPage } from "./account/login-page.js";
import { CartPage } from "./checkout/cart-page.js";
import { DropPage } from "./drops/drop-page.js";
import { DropsPage } from "./drops/drops-page.js";
import { t } from "./lib/language.js";
import { useLoad } from "./lib/load.js";
import { h } from "./lib/preact.js";
import { accountId, isStaff, may, session } from "./lib/session.js";
import { OrderPage } from "./orders/order-page.js";
import { OrdersPage } from "./orders/orders-page.js";
import { empty, loaded } from "./parts/states.js";
import { buttonLink, title } from "./parts/text.js";
import { CatalogPage } from "./shop/catalog-page.js";
import { ProductPage } from "./shop/product-page.js";
import { TextPage } from "./shop/text-page.js";

/** @typedef {(visit: import("./lib/visit.js").Visit) => import("./lib/preact.js").Child} Page */

/**
 * A page whose code is fetched when it is first shown, so that shoppers never load it.
 *
 * @type {(load: () => Promise<Page>) => Page}
 */
const onDemand = (load) => (visit) => loaded(useLoad("code", load), (page) => h(page, visit));

const OfficePage = onDemand(async () => (await import("./office/office-page.js")).OfficePage);
const ControlPage = onDemand(async () => (await import("./control/control-page.js")).ControlPage);

/** @type {{ path: RegExp, page: Page, allows?: () => unknown }[]} */
const ROUTES = [
  { path: /^\/$/, page: CatalogPage },
  { path: /^\/products\/([^/]+)$/, page: ProductPage },
  { path: /^\/pages\/([^/]+)$/, page: TextPage },
  { path: /^\/drops$/, page: DropsPage },
  { path: /^\/drops\/(\d+)$/, page: DropPage },
  { path: /^\/login$/, page: LoginPage },
  { path: /^\/forgot-password$/, page: ForgotPasswordPage },
  { path: /^\/set-password$/, page: SetPasswordPage },
  { path: /^\/verify-email$/, page: VerifyEmailPage },
  { path: /^\/account$/, page: AccountPage, allows: accountId },
  { path: /^\/cart$/, page: CartPage },
  { path: /^\/orders$/, page: OrdersPage, allows: session.get },
  { path: /^\/orders\/(\d+)$/, page: OrderPage, allows: session.get },
  { path: /^\/office(?:\/[a-z]+(?:\/(\d+))?)?$/, page: OfficePage, allows: isStaff },
  { path: /^\/control$/, page: ControlPage, allows: () => may("ADMIN") },
];

const NotFound = () => [title(t`Not found`), empty(t`There is no such page.`, buttonLink("/", t`Back to the shop`))];

/** @type {(path: string) => { page: Page, id: string }} */
export function pageAt(path) {
  const route = ROUTES.find((route) => route.path.test(path));
  if (!route) return { page: NotFound, id: "" };
  const isAllowed = !route.allows || route.allows();
  return { page: isAllowed ? route.page : LoginPage, id: route.path.exec(path)?.[1] ?? "" };
}

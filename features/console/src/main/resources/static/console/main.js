/** Draws the console: the header, and the page that the address names. */
import { followGuestLink, tellShopTheLanguage } from "./account/guest.js";
import { Footer } from "./footer.js";
import { Header } from "./header.js";
import { ignoreSecondTaps } from "./lib/double-tap.js";
import { keepFocusNearby } from "./lib/focus.js";
import { useLoad } from "./lib/load.js";
import { h, render, useLayoutEffect, useRef } from "./lib/preact.js";
import { accountId, session } from "./lib/session.js";
import { readShop, shopReading } from "./lib/shop.js";
import { visit } from "./lib/visit.js";
import { Dialog } from "./parts/dialog.js";
import { loaded } from "./parts/states.js";
import { Toast } from "./parts/toast.js";
import { pageAt } from "./routes.js";

function Console() {
  const shop = useLoad("shop", () => Promise.all([readShop(), followGuestLink()]));
  const { path, query } = visit.use();
  session.use();
  shopReading.use();
  const main = useRef(/** @type {?HTMLElement} */ (null));
  const { page, id } = pageAt(path);

  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (shop.data) main.current?.focus({ preventScroll: true });
  }, [path]);

  return [
    h(Header, { path }),
    h(
      "main",
      { ref: main, tabIndex: -1 },
      // The key gives each page and each user a fresh state. A new query keeps it, and with it the focus.
      loaded(shop, () => h(page, { key: `${path} ${accountId()}`, id, query })),
    ),
    shop.data && h(Footer, {}),
    h(Dialog, {}),
    h(Toast, {}),
  ];
}

// The browser would restore the position before a page has its content.
history.scrollRestoration = "manual";
ignoreSecondTaps();
keepFocusNearby();
tellShopTheLanguage();
render(h(Console, {}), document.body);

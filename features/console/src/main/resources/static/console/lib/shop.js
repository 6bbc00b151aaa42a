/** The shop and its brand. It is read once, before any page is drawn. */
import { api, send } from "./api.js";
import { isRefusal } from "./problem.js";
import { store } from "./store.js";

export const shop = {
  name: "",
  currency: "",
  zone: "UTC",
  payWithinSeconds: 0,
  isDemo: false,
  logo: /** @type {string | undefined} */ (undefined),
  seller: /** @type {{ name: string, address: string, taxId?: string } | undefined} */ (undefined),
  termsVersion: /** @type {number | undefined} */ (undefined),
  pages: /** @type {{ handle: string, title: string }[]} */ ([]),
};

/** It changes when the shop has been read again. */
export const shopReading = store({});

export async function readShop() {
  const [{ logo, seller, termsVersion, accentColor, ...rest }, pages, isDemo] = await Promise.all([
    api.get("/shop"),
    api.get("/pages"),
    hasDemoRoutes(),
  ]);
  paint(accentColor);
  Object.assign(shop, rest, { logo, seller, termsVersion, pages: pages.items, isDemo });
  shopReading.set({});
  return shop;
}

/**
 * Text on the brand's colour is black or white, whichever stands out more.
 *
 * @param {string} [colour] as in #1f6f5c
 */
function paint(colour = "") {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  const isLight = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18;
  document.documentElement.style.setProperty("--accent", colour);
  document.documentElement.style.setProperty("--on-accent", isLight ? "#000" : "");
}

async function hasDemoRoutes() {
  try {
    return (await send("OPTIONS", "/demo/orders/0/pay")).ok;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}

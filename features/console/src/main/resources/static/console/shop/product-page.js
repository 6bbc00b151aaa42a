import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { h, useRef } from "../lib/preact.js";
import { isRefusal } from "../lib/problem.js";
import { useRepeat } from "../lib/time.js";
import { href, replaceAddress } from "../lib/visit.js";
import { empty, loaded } from "../parts/states.js";
import { heading } from "../parts/text.js";
import { description } from "./description.js";
import { Offer } from "./offer.js";
import { Gallery } from "./pictures.js";
import { useStock } from "./stock.js";
import { isOutdated } from "./variants.js";

/** @import { Product, Variant } from "../lib/types.js" */

const STOCK_REFRESH_MILLIS = 3000;

/** @param {import("../lib/visit.js").Visit} visit */
export function ProductPage({ id: idOrHandle, query }) {
  const isId = /^\d+$/.test(idOrHandle);
  const found = useLoad(idOrHandle, async () =>
    isId ? idOrHandle : (await api.get(`/product-handles/${idOrHandle}`)).productId,
  );
  return isId ? h(Details, { id: idOrHandle, query }) : loaded(found, (id) => h(Details, { id, query }));
}

/**
 * The choice of variant and quantity is kept in the address, so it outlives a login, a reload and Back.
 *
 * @param {import("../lib/visit.js").Visit} visit
 */
function Details({ id, query }) {
  const path = useRef(location.pathname).current;
  /** @type {import("../lib/load.js").Loaded<Product>} */
  const product = useLoad(id, () => api.get(`/products/${id}`));
  const stock = useStock(id, STOCK_REFRESH_MILLIS);
  // Each reading of a product counts as a view, so it is read again only when its terms are due to change.
  useRepeat(500, () => !isRefusal(product.error) && product.data?.variants.some(isOutdated) && product.reload());
  const refresh = () => Promise.all([product.reload(), stock.reload()]);

  /**
   * A field that is taken off the page reports its change too, when the address is already another page's.
   *
   * @param {import("../lib/api.js").Query} choice
   */
  const choose = (choice) => location.pathname === path && replaceAddress(href(path, { ...query, ...choice }));

  // Chosen once, so that it does not move when it sells out.
  const firstInStock = useRef(/** @type {string | undefined} */ (undefined));
  if (product.data && stock.data) {
    firstInStock.current ??= (
      product.data.variants.find(({ sku }) => stock.data?.get(sku)) ?? product.data.variants[0]
    ).sku;
  }

  return loaded(product, (product) => {
    const { name, variants } = product;
    const variant = query.sku
      ? variants.find(({ sku }) => sku === query.sku)
      : (variants.find(({ sku }) => sku === firstInStock.current) ?? variants[0]);
    const chips = variants.map(({ sku, options }) =>
      h(
        stock.data?.get(sku) === 0 ? "label.chip.gone" : "label.chip",
        { key: sku },
        h("input", { type: "radio", name: "variant", checked: sku === variant?.sku, onChange: () => choose({ sku }) }),
        Object.values(options).join(", ") || sku,
      ),
    );
    /** @type {(variant: Variant) => import("../lib/preact.js").Child} */
    const offer = (variant) =>
      loaded(stock, (units) =>
        h(Offer, {
          name,
          variant,
          available: units.get(variant.sku) ?? 0,
          firstQuantity: query.quantity,
          onEntered: (sku) => !query.sku && variants.some((one) => one.sku === sku) && choose({ sku }),
          onQuantity: (quantity) => choose({ quantity }),
          refresh,
        }),
      );
    return h(
      "article.product",
      h(Gallery, { product }),
      h(
        "div.stack.buying",
        heading(name),
        (variants.length > 1 || !variant) && h("div.chips", { role: "radiogroup", "aria-label": t`Variant` }, chips),
        variant ? offer(variant) : empty(t`That variant is no longer sold. Choose another.`),
      ),
      description(product),
    );
  });
}

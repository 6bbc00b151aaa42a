/** A drop's terms and products, and the shopper's result, which stays here after the end. */
import { api } from "../lib/api.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { href } from "../lib/visit.js";
import { loaded } from "../parts/states.js";
import { title } from "../parts/text.js";
import { ProductCard } from "../shop/product-card.js";
import { entryStatus, useEntry } from "./entry.js";
import { phaseBadge } from "./phase.js";
import { dropTerms } from "./terms.js";

/** @import { Drop, Page, Product } from "../lib/types.js" */

/** @param {import("../lib/visit.js").Visit} visit */
export function DropPage({ id }) {
  return loaded(
    useLoad(id, () => api.get(`/drops/${id}`), 3000),
    (drop) => h(Details, { drop }),
  );
}

/** @param {{ drop: Drop }} props */
function Details({ drop }) {
  const entry = useEntry(drop.mode === "draw" ? drop : undefined);
  const products = useLoad(drop.skus.join(), () => productsOf(drop.skus));
  const cards = loaded(products, (found) =>
    h(
      "ul.products",
      found.map(({ product, sku }) =>
        h(ProductCard, { key: product.id, product, href: href(`/products/${product.id}`, { sku }) }),
      ),
    ),
  );
  return [
    title(drop.name, phaseBadge(drop)),
    h("div.split", h("div.stack", entryStatus(drop, entry), cards), dropTerms(drop)),
  ];
}

/**
 * A search ranks the product with the exact SKU first.
 *
 * @param {string[]} skus
 */
async function productsOf(skus) {
  /** @type {{ product: Product, sku: string }[]} */
  const found = [];
  for (const sku of skus) {
    const hasIt = (/** @type {Product} */ { variants }) => variants.some((variant) => variant.sku === sku);
    if (found.some(({ product }) => hasIt(product))) continue;
    /** @type {Page<Product>} */
    const { items } = await api.get("/products", { q: sku, limit: "5" });
    found.push(...items.filter(hasIt).map((product) => ({ product, sku })));
  }
  return found;
}

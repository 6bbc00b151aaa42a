/** A drop's terms and products, and the shopper's result, which stays here after the end. */
import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { accountId } from "../lib/session.js";
import { hasPassed, useRepeat } from "../lib/time.js";
import { href } from "../lib/visit.js";
import { loaded } from "../parts/states.js";
import { title } from "../parts/text.js";
import { ProductCard } from "../shop/product-card.js";
import { findVariant, isOutdated, productPath, sizeOf } from "../shop/variants.js";
import { entryStatus, useEntry } from "./entry.js";
import { lineStatus, useLine } from "./line.js";
import { isOver, phaseBadge } from "./phase.js";
import { Reminder } from "./reminder.js";
import { dropTerms } from "./facts.js";

/** @import { Drop, Product } from "../lib/types.js" */

/** @param {import("../lib/visit.js").Visit} visit */
export function DropPage({ id }) {
  /** @type {import("../lib/load.js").Loaded<Drop>} */
  const drop = useLoad(id, () => api.get(`/drops/${id}`));
  // A line's crowd must cost the shop little, however long it waits.
  useRepeat(drop.data?.mode === "line" ? 60_000 : 3000, drop.reload);
  return loaded(drop, (drop) => h(Details, { drop }));
}

/** @param {{ drop: Drop }} props */
function Details({ drop }) {
  const entry = useEntry(drop.mode === "draw" ? drop : undefined);
  const line = useLine(drop.mode === "line" ? drop : undefined);
  const products = useLoad(drop.skus.join(), () => productsOf(drop.skus));
  useRepeat(1000, () => products.data?.some(({ variants }) => variants.some(isOutdated)) && products.reload());

  /** @param {Product} product */
  function offer(product) {
    const sizes = product.variants.filter(({ sku }) => drop.skus.includes(sku));
    const pageOf = (/** @type {string} */ sku) => href(productPath(product), { sku });
    const own = sizes.find(({ sku }) => sku === entry.data?.sku);
    const verb =
      drop.mode !== "draw"
        ? (drop.mode === "open" || line.hasTurn) && t`Buy`
        : entry.data
          ? own && !hasPassed(drop.startsAt) && t`Change my entry`
          : t`Enter the draw`;
    return h(
      "div.stack",
      { key: product.id },
      h("ul.products", h(ProductCard, { product, href: pageOf(sizes[0].sku) })),
      product.variants.length > 1 &&
        h(
          "nav.chips",
          { "aria-label": t`Sizes of ${product.name}` },
          sizes.map((size) => h("a.chip", { href: pageOf(size.sku) }, sizeOf(size))),
        ),
      verb && !isOver(drop) && h("p", h("a.button.primary", { href: pageOf((own ?? sizes[0]).sku) }, verb)),
    );
  }

  const cards = loaded(products, (found) => found.map(offer));
  return [
    title(drop.name, phaseBadge(drop)),
    h(
      "div.split",
      h("div.stack", drop.mode === "line" ? lineStatus(drop, line) : entryStatus(drop, entry), cards),
      h(
        "div.stack",
        dropTerms(drop),
        accountId() && !hasPassed(drop.startsAt) && !isOver(drop) && h(Reminder, { drop }),
      ),
    ),
  ];
}

/** @param {string[]} skus */
async function productsOf(skus) {
  /** @type {Product[]} */
  const products = [];
  for (const sku of skus) {
    if (products.some(({ variants }) => variants.some((variant) => variant.sku === sku))) continue;
    const found = await findVariant(sku);
    if (found) products.push(found.product);
  }
  return products;
}

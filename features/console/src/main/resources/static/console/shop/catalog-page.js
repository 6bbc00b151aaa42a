import { nextDrop, readNextDrop } from "../drops/next-drop.js";
import { t } from "../lib/language.js";
import { useList } from "../lib/list.js";
import { useLoad } from "../lib/load.js";
import { h, useLayoutEffect } from "../lib/preact.js";
import { useRepeat } from "../lib/time.js";
import { go, href } from "../lib/visit.js";
import { Form } from "../parts/form.js";
import { empty, listed, loaded } from "../parts/states.js";
import { buttonLink, title } from "../parts/text.js";
import { ProductCard } from "./product-card.js";
import { isOutdated } from "./variants.js";

/**
 * @import { List } from "../lib/list.js"
 * @import { Category, Product } from "../lib/types.js"
 * @typedef {{ pages?: number, top: number, productId: string }} Place where the user left the list
 */

const SEARCH = {
  name: "q",
  label: t`Search products`,
  attributes: { type: "search", placeholder: t`Search products`, maxLength: 100 },
};

/** @param {import("../lib/visit.js").Visit} visit */
export function CatalogPage({ query: { q, category = "" } }) {
  /** @type {?Place} It is kept in the history's entry, so only Back finds it. */
  const place = history.state;
  /** @type {List<Product>} */
  const products = useList("/products", { q, category, limit: "24" }, { pages: place?.pages });
  /** @type {List<Category>} */
  const categories = useList("/categories", { limit: "100" });
  useRepeat(1000, () => products.data?.items.some(({ variants }) => variants.some(isOutdated)) && products.reload());

  const next = useLoad("next drop", readNextDrop);
  const hasContent = Boolean(products.data && next.data !== undefined && (categories.data || categories.error));

  useLayoutEffect(() => {
    if (!hasContent || !place) return;
    document.getElementById(`product-${place.productId}`)?.focus({ preventScroll: true });
    scrollTo(0, place.top);
  }, [hasContent]);

  /** @param {Product} product */
  function card(product) {
    const onOpen = () => history.replaceState({ pages: products.data?.pages, top: scrollY, productId: product.id }, "");
    return h(ProductCard, { key: product.id, product, onOpen });
  }

  const chips = [{ id: "", name: t`All` }, ...(categories.data?.items ?? [])].map(({ id, name }) =>
    h("a.chip", { href: href("/", { q, category: id }), "aria-current": id === category || undefined }, name),
  );
  const search = h(Form, {
    fields: [SEARCH],
    initial: { q },
    layout: "row",
    look: "plain",
    verb: t`Search`,
    action: (typed) => ((typed.q ?? undefined) === q ? products.reload() : go("/", { q: typed.q, category })),
  });
  const ifEmpty = q
    ? empty(t`Nothing matches “${q}”.`, buttonLink("/", t`Show everything`))
    : empty(t`There are no products here yet.`);
  // It waits for the drop, which would otherwise push it down under the shopper's finger.
  if (next.data === undefined) return loaded(next, () => null);
  return [
    !q && !category && next.data && nextDrop(next.data),
    title(t`Shop`, h("div.search", { role: "search" }, search)),
    h("nav.chips.categories", { "aria-label": t`Categories` }, chips),
    listed(products, ifEmpty, (items) => h("ul.products", items.map(card))),
  ];
}

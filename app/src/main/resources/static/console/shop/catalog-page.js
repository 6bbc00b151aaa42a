import { api } from "../lib/api.js";
import { h, input } from "../lib/dom.js";
import { pagedList } from "../lib/paged-list.js";
import { aboutShop } from "../lib/shop.js";
import { empty, form, link } from "../lib/widgets.js";
import { artwork } from "./artwork.js";
import { price } from "./price.js";

/** @import { Category, List, Page, Product } from "../lib/types.js" */

/** @type {Page} */
export async function catalogPage({ query }) {
  const q = query.get("q") ?? "";
  const category = query.get("category") ?? "";
  const { currency } = await aboutShop();
  /** @type {[List<Category>, Node]} */
  const [categories, products] = await Promise.all([
    api.get("/categories", { limit: "100" }),
    pagedList(
      "/products",
      { q, category, limit: "24" },
      {
        into: h("ul.products"),
        render: (/** @type {Product} */ product) => card(product, currency),
        ifEmpty: q
          ? empty(`Nothing matches “${q}”.`, link("#/", "Show everything"))
          : empty("There are no products here yet."),
      },
    ),
  ]);
  const chips = [{ id: "", name: "All" }, ...categories.items].map(({ id, name }) =>
    h("a.chip", { href: address(q, id), ariaCurrent: id === category ? "true" : null }, name),
  );
  return h(
    "div",
    h("div.title", h("h1", "Shop"), searchForm(q, category)),
    h("nav.chips", { ariaLabel: "Categories" }, chips),
    products,
  );
}

/** @type {(q: string, category: string) => string} */
const address = (q, category) => `#/?${new URLSearchParams({ q, category })}`;

/** @type {(q: string, category: string) => HTMLElement} */
function searchForm(q, category) {
  const words = input({
    type: "search",
    name: "q",
    value: q,
    maxLength: 100,
    placeholder: "Search products",
    ariaLabel: "Search products",
  });
  return form("search", () => location.assign(address(words.value, category)), words, h("button", "Search"));
}

/** @type {(product: Product, currency: string) => HTMLElement} */
function card({ id, name, variants }, currency) {
  const cheapest = variants.reduce((best, variant) => (variant.price < best.price ? variant : best));
  const prefix = variants.some((variant) => variant.price > cheapest.price) ? "From " : "";
  return h("li", h("a", { href: `#/products/${id}` }, artwork(name), h("h2", name), price(cheapest, currency, prefix)));
}

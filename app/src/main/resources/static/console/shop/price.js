import { h } from "../lib/dom.js";
import { money } from "../lib/format.js";
import { badge } from "../lib/widgets.js";

/** @type {(variant: import("../lib/types.js").Variant, currency: string, prefix?: string) => HTMLElement} */
export function price(variant, currency, prefix = "") {
  return h(
    "p.price",
    h("strong", prefix + money(variant.price, currency)),
    variant.regularPrice > variant.price && h("s", money(variant.regularPrice, currency)),
    variant.onSale && badge("Sale", "bad"),
  );
}

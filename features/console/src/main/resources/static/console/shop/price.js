import { t } from "../lib/language.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { badge } from "../parts/text.js";

/** @param {import("../lib/types.js").Variant} variant */
export function price({ price, regularPrice, compareAtPrice = 0, onSale }, isLowest = false) {
  // In a sale, the price that it replaces is the regular one.
  const before = regularPrice > price ? regularPrice : compareAtPrice;
  return h(
    "p.price",
    h("strong", isLowest ? t`From ${money(price)}` : money(price)),
    before > price && h("s", money(before)),
    onSale && badge(t`Sale`, "bad"),
  );
}

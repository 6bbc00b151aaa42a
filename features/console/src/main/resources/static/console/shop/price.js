import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { badge } from "../parts/text.js";

/** @param {import("../lib/types.js").Variant} variant */
export const price = (variant, prefix = "") =>
  h(
    "p.price",
    h("strong", prefix + money(variant.price)),
    variant.regularPrice > variant.price && h("s", money(variant.regularPrice)),
    variant.onSale && badge("Sale", "bad"),
  );

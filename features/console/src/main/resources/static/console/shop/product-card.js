import { t } from "../lib/language.js";
import { h } from "../lib/preact.js";
import { badge } from "../parts/text.js";
import { Picture } from "./pictures.js";
import { price } from "./price.js";
import { useStock } from "./stock.js";
import { productPath } from "./variants.js";

/** @param {{ product: import("../lib/types.js").Product, href?: string, onOpen?: () => void }} props */
export function ProductCard({ product, href = productPath(product), onOpen }) {
  const { id, name, images, variants } = product;
  const stock = useStock(id).data;
  const cheapest = variants.reduce((best, variant) => (variant.price < best.price ? variant : best));
  const isLowest = variants.some((variant) => variant.price > cheapest.price);
  const notice =
    (variants.some(({ drop }) => drop?.mode === "draw") && badge(t`Draw`, "warning")) ||
    (variants.some(({ drop }) => drop?.mode === "line") && badge(t`Line`, "warning")) ||
    (variants.every(({ heldUntil }) => heldUntil) && badge(t`Coming soon`, "warning")) ||
    (stock && variants.every(({ sku }) => !stock.get(sku)) && badge(t`Sold out`, "bad")) ||
    (variants.some(({ sale, onSale }) => sale && !onSale) && badge(t`Sale coming`, "plain"));
  return h(
    "li",
    h(
      "a",
      { id: `product-${id}`, href, onClick: onOpen },
      h(Picture, { name, src: images[0] }),
      h("h2", name),
      price(cheapest, isLowest),
      notice && h("span.notice", notice),
    ),
  );
}

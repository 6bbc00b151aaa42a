import { h } from "../lib/preact.js";
import { badge } from "../parts/text.js";
import { Picture } from "./pictures.js";
import { price } from "./price.js";
import { useStock } from "./stock.js";

/** @param {{ product: import("../lib/types.js").Product, href?: string, onOpen?: () => void }} props */
export function ProductCard({ product: { id, name, images, variants }, href = `#/products/${id}`, onOpen }) {
  const stock = useStock(id).data;
  const cheapest = variants.reduce((best, variant) => (variant.price < best.price ? variant : best));
  const prefix = variants.some((variant) => variant.price > cheapest.price) ? "From " : "";
  const notice =
    (variants.some(({ drop }) => drop?.mode === "draw") && badge("Draw", "warning")) ||
    (variants.every(({ heldUntil }) => heldUntil) && badge("Coming soon", "warning")) ||
    (stock && variants.every(({ sku }) => !stock.get(sku)) && badge("Sold out", "bad")) ||
    (variants.some(({ sale, onSale }) => sale && !onSale) && badge("Sale coming", "plain"));
  return h(
    "li",
    h(
      "a",
      { id: `product-${id}`, href, onClick: onOpen },
      h(Picture, { name, src: images[0] }),
      h("h2", name),
      price(cheapest, prefix),
      notice && h("span.notice", notice),
    ),
  );
}

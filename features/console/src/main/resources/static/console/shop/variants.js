import { api } from "../lib/api.js";
import { hasPassed } from "../lib/time.js";

/** @import { Page, Product, Variant } from "../lib/types.js" */

/**
 * Whether a sale or a drop has begun or ended since it was read.
 *
 * @param {Variant} variant
 */
export const isOutdated = ({ heldUntil, sale, onSale, drop }) =>
  [heldUntil, onSale ? sale?.endsAt : sale?.startsAt, drop?.endsAt].some((time) => time && hasPassed(time));

/**
 * By its handle, if it was given one that suits a path. ProductLinks.java has the same rule.
 *
 * @param {{ id: string, handle: string }} product
 */
export const productPath = ({ id, handle }) =>
  `/products/${/^(?!(hotcart-)?\d+$)[\p{L}\p{N}_-]+$/u.test(handle) ? encodeURIComponent(handle) : id}`;

/**
 * A search ranks the product with the exact SKU first.
 *
 * @param {string} sku
 */
export async function findVariant(sku, path = "/products") {
  /** @type {Page<Product>} */
  const { items } = await api.get(path, { q: sku, limit: "5" });
  const found = items.flatMap((product) => product.variants.map((variant) => ({ product, variant })));
  return found.find(({ variant }) => variant.sku === sku) ?? null;
}

/** @param {Variant} variant */
export const sizeOf = ({ sku, options }) => Object.values(options).join(", ") || sku;

import { api } from "../lib/api.js";
import { useLoad } from "../lib/load.js";

/**
 * How many units of each of a product's SKUs can be ordered.
 *
 * @param {string} productId
 * @param {number} [refreshMillis]
 */
export function useStock(productId, refreshMillis) {
  async function read() {
    /** @type {import("../lib/types.js").Page<{ sku: string, available: number }>} */
    const { items } = await api.get(`/products/${productId}/stock`);
    return new Map(items.map(({ sku, available }) => [sku, available]));
  }

  return useLoad(productId, read, refreshMillis);
}

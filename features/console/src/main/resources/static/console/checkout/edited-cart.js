/** The cart as the shopper sees it: what they have typed shows at once, and is saved behind them. */
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { useRef, useState } from "../lib/preact.js";
import { messageOf } from "../lib/problem.js";
import { useRepeat } from "../lib/time.js";
import { toast } from "../parts/toast.js";
import { getCart, setQuantity } from "./cart.js";
import { isQuantity } from "./quantity.js";

/**
 * @import { Line } from "../lib/types.js"
 * @typedef {ReturnType<typeof useEditedCart>} EditedCart
 */

const REFRESH_MILLIS = 3000;

/** @param {Line[]} lines */
const contentsOf = (lines) =>
  lines
    .map(({ sku, quantity }) => `${quantity} ${sku}`)
    .sort()
    .join("\n");

export function useEditedCart() {
  const saved = useLoad("cart", getCart);
  // An edit is an object, so that an answer can tell whether its edit is still the latest.
  const [edits, setEdits] = useState(/** @type {Record<string, { text: string } | undefined>} */ ({}));
  const lines = (saved.data?.lines ?? []).map((line) => {
    const text = edits[line.sku]?.text ?? String(line.quantity);
    return { ...line, text, quantity: Number(text) };
  });

  // Prices and stock follow the shop. Other contents wait until the shopper is told of them.
  const shown = useRef("");
  shown.current = contentsOf(lines);
  useRepeat(lines.length > 0 && REFRESH_MILLIS, () =>
    getCart().then(
      (cart) => contentsOf(cart.lines) === shown.current && saved.set(cart),
      () => {},
    ),
  );

  /** @type {(sku: string, text: string) => Promise<void>} */
  async function type(sku, text) {
    const edit = { text };
    setEdits((edits) => ({ ...edits, [sku]: edit }));
    if (!isQuantity(Number(text))) return;
    await setQuantity(sku, Number(text)).then(saved.set, (error) =>
      toast(t`The quantity was not saved. ${messageOf(error)}`),
    );
    setEdits((edits) => (edits[sku] === edit ? { ...edits, [sku]: undefined } : edits));
  }

  return {
    saved,
    lines,
    type,

    /** @param {string} sku */
    remove: (sku) => setQuantity(sku, 0).then(saved.set),

    /** Waits for the edits, and shows the cart that the shop has. */
    async isAsShown() {
      const cart = await getCart();
      saved.set(cart);
      return contentsOf(cart.lines) === contentsOf(lines);
    },
  };
}

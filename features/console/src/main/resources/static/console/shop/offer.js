/** One variant's price, and the ways to get it: the cart, an order at once, or its draw. */
import { addToCart } from "../checkout/cart.js";
import { checkoutPanel } from "../checkout/checkout-panel.js";
import { useCheckout } from "../checkout/checkout.js";
import { buying, placeOrder } from "../checkout/place-order.js";
import { isQuantity, quantityInput } from "../checkout/quantity.js";
import { chooseAsIn } from "../checkout/choices.js";
import { entryStatus, useEntry } from "../drops/entry.js";
import { lineStatus, useLine } from "../drops/line.js";
import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { h, useLayoutEffect, useState } from "../lib/preact.js";
import { accountId } from "../lib/session.js";
import { loginHref } from "../lib/visit.js";
import { passBotCheck } from "../parts/bot-check.js";
import { button } from "../parts/button.js";
import { buttonLink, failure, link } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { announcements } from "./announcements.js";
import { price } from "./price.js";

/**
 * @typedef {{ name: string, variant: import("../lib/types.js").Variant, available: number, firstQuantity?: string,
 *   onQuantity: (text: string) => void, onEntered: (sku: string) => unknown, refresh: () => Promise<unknown> }} Props
 */

/** @param {Props} props */
export function Offer(props) {
  const { variant, available } = props;
  const isLimited = variant.drop || (variant.sale?.limitPerCustomer && (variant.onSale || variant.sale.holdBack));
  const invitation =
    variant.drop && variant.drop.mode !== "open"
      ? t`Log in to enter`
      : (available > 0 || variant.heldUntil) && t`Log in to buy`;
  return h(
    "div.stack",
    price(variant),
    announcements(variant, available),
    accountId() || !isLimited ? h(Purchase, props) : invitation && h("p", buttonLink(loginHref(), invitation)),
  );
}

/** @param {Props} props */
function Purchase({ name, variant, available, firstQuantity, onQuantity, onEntered, refresh }) {
  const { sku, options, heldUntil, drop } = variant;
  const [typed, setTyped] = useState(firstQuantity ?? "1");
  const quantity = Number(typed);
  const draw = drop?.mode === "draw" ? drop : undefined;
  const entry = useEntry(draw);
  const queue = drop?.mode === "line" ? drop : undefined;
  const line = useLine(queue);
  useLayoutEffect(() => {
    if (!entry.data || !heldUntil) return;
    chooseAsIn(entry.data);
    onEntered(entry.data.sku);
    if (!firstQuantity) setTyped(String(entry.data.quantity));
  }, [entry.data?.id]);
  const checkout = useCheckout([{ sku, name, options, quantity, unitPrice: variant.price, available }], refresh);
  const lines = [{ sku, quantity }];

  const buy = () =>
    checkout.submit((terms, expectedTotal) => placeOrder(buying(sku), "/orders", { lines, ...terms, expectedTotal }));
  // With no expectedTotal: a sale may change the price by the start, and a winner sees the total before paying.
  const enter = () =>
    checkout.submit(async (terms) => {
      const { pickupStoreId } = entry.data ?? {};
      entry.set(
        await api.put(`/drops/${draw?.id}/entry`, { sku, quantity, pickupStoreId, ...terms }, await passBotCheck()),
      );
      requestAnimationFrame(() => document.getElementById("entry")?.scrollIntoView({ block: "center" }));
    });

  async function add() {
    if (!isQuantity(quantity)) return;
    await addToCart(sku, quantity);
    toast(t`Added to your cart.`, link("/cart", t`View cart`));
  }

  const canOrder = !draw && (!queue || line.hasTurn) && !heldUntil && available > 0;
  const canEnter = draw && entry.data !== undefined && (!entry.data || heldUntil);
  const action = canEnter
    ? button(entry.data ? t`Change my entry` : t`Enter the draw`, enter, { look: "primary" })
    : canOrder && button(t`Buy now`, buy, { look: "primary" });
  // While a sale is still to come, the address can be filled in ahead.
  const isOpen = action || (heldUntil && !draw && !queue);
  return [
    draw && entryStatus(draw, entry),
    queue && lineStatus(queue, line),
    isOpen &&
      h(
        "div.row.bottom",
        h(
          "label.field",
          h("span", t`Quantity`),
          quantityInput(typed, setTyped, { name: "quantity", onChange: () => onQuantity(typed) }),
        ),
        !draw && button(t`Add to cart`, add),
      ),
    h("div.note", failure(checkout.noteOn(sku))),
    isOpen ? checkoutPanel(checkout, action) : failure(checkout.noteAt("total")),
  ];
}

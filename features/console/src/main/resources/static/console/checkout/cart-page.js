import { number, variantName } from "../lib/format.js";
import { isOpen } from "../lib/idempotent.js";
import { t } from "../lib/language.js";
import { money } from "../lib/money.js";
import { h, useState } from "../lib/preact.js";
import { accountId } from "../lib/session.js";
import { href } from "../lib/visit.js";
import { button } from "../parts/button.js";
import { askFirst } from "../parts/dialog.js";
import { empty, loaded } from "../parts/states.js";
import { badge, buttonLink, failure, link, title } from "../parts/text.js";
import { artwork } from "../shop/artwork.js";
import { cartCount, forgetKeptCart, refreshCartCount } from "./cart.js";
import { checkoutPanel } from "./checkout-panel.js";
import { useCheckout } from "./checkout.js";
import { useEditedCart } from "./edited-cart.js";
import { ORDER_THE_CART, placeOrder } from "./place-order.js";
import { isQuantity, quantityInput } from "./quantity.js";

/** @import { EditedCart } from "./edited-cart.js" */

const CHANGED = t`Your cart has changed since it was shown, perhaps in another tab. Check it, and your orders, first.`;
const WARNINGS = {
  AVAILABLE: "",
  SALE_NOT_OPEN: t`Not on sale yet`,
  NO_LONGER_SOLD: t`No longer sold`,
  LIMIT_REACHED: t`Limit reached`,
  DRAW_ONLY: t`Only by its draw`,
};

export function CartPage() {
  const cart = useEditedCart();
  const checkout = useCheckout(cart.lines, cart.saved.reload);
  const [hasChanged, setChanged] = useState(false);

  const order = () =>
    checkout.submit(async (terms, expectedTotal) => {
      const isAsShown = await cart.isAsShown();
      // A try whose answer was lost has emptied the cart, and its key finds the order.
      const isRetry = Boolean(accountId()) && isOpen(ORDER_THE_CART) && cartCount.get() === 0;
      setChanged(!isAsShown && !isRetry);
      if (accountId() && (isAsShown || isRetry)) {
        await placeOrder(ORDER_THE_CART, "/cart/checkout", { ...terms, expectedTotal });
      } else if (isAsShown) {
        const lines = cart.lines.map(({ sku, quantity }) => ({ sku, quantity }));
        await placeOrder(ORDER_THE_CART, "/orders", { lines, ...terms, expectedTotal });
        forgetKeptCart();
        refreshCartCount();
      }
    });

  const rows = cart.lines.map((line) => row(line, cart, checkout.noteOn(line.sku)));
  const warning = failure(hasChanged && CHANGED);
  return [
    title(t`Cart`),
    loaded(cart.saved, () =>
      rows.length === 0
        ? empty(
            t`Your cart is empty.`,
            warning || failure(checkout.noteAt("total")),
            buttonLink("/", t`Browse the shop`),
          )
        : h(
            "div.split",
            h("ul.card.lines", rows),
            checkoutPanel(checkout, [button(t`Place order`, order, { look: "primary" }), warning]),
          ),
    ),
  ];
}

/** @type {(line: EditedCart["lines"][0], cart: EditedCart, note?: string) => import("../lib/preact.js").Child} */
function row(line, cart, note) {
  const { sku, name = sku, productId, quantity, unitPrice, status = "AVAILABLE", available, mayBuy } = line;
  const warning =
    status === "SHORT_OF_STOCK" ? (available ? t`${number(available)} left` : t`Sold out`) : WARNINGS[status];
  return h(
    "li",
    { key: sku },
    artwork(name),
    h(
      "div.grow",
      h("h2", productId ? link(href(`/products/${productId}`, { sku }), name) : name),
      h("p.muted", variantName(line)),
      mayBuy !== undefined &&
        h(
          "p.muted",
          mayBuy === 0 ? t`You may buy no more in this sale` : t`You may buy ${number(mayBuy)} more in this sale`,
        ),
      warning && badge(warning, "warning"),
    ),
    h(
      "div.row",
      quantityInput(line.text, (text) => cart.type(sku, text), {
        name: sku,
        "aria-label": t`Quantity of ${name}, ${variantName(line)}`,
      }),
      askFirst(t`Remove`, { title: t`Remove ${name} from your cart?`, action: () => cart.remove(sku) }, sku),
    ),
    h("strong.amount", unitPrice !== undefined && isQuantity(quantity) && money(unitPrice * quantity)),
    failure(note),
  );
}

import { h, input } from "../lib/dom.js";
import { money, number, variantName, words } from "../lib/format.js";
import { badge, button, empty, link, whileBusy } from "../lib/widgets.js";
import { artwork } from "./artwork.js";
import { breakdown } from "./breakdown.js";
import { MAX_QUANTITY, getCart, setQuantity } from "./cart.js";
import { checkout } from "./checkout.js";

/** @import { Cart, CartLine, Page } from "../lib/types.js" */

/** @type {Page} */
export async function cartPage() {
  const content = h("div");

  /** @param {Cart} cart */
  function show(cart) {
    const focused = document.activeElement?.ariaLabel;
    content.replaceChildren(
      cart.lines.length === 0
        ? empty("Your cart is empty.", link("#/", "Browse the shop"))
        : h(
            "div.split",
            h(
              "ul.card.lines",
              cart.lines.map((line) => row(line, cart.currency, show)),
            ),
            summary(cart, show),
          ),
    );
    [...content.querySelectorAll("input")].find((control) => control.ariaLabel === focused)?.focus();
  }

  show(await getCart());
  return h("div", h("div.title", h("h1", "Cart")), content);
}

/** @type {(line: CartLine, currency: string, show: (cart: Cart) => void) => HTMLElement} */
function row({ sku, name = sku, options, quantity, unitPrice, status, available, mayBuy }, currency, show) {
  const units = input({
    type: "number",
    value: String(quantity),
    min: "0",
    max: MAX_QUANTITY,
    required: true,
    ariaLabel: `Quantity of ${sku}`,
  });
  units.onchange = () =>
    units.reportValidity() && whileBusy(units, () => setQuantity(sku, units.valueAsNumber).then(show));
  const warning = status === "SHORT_OF_STOCK" ? `${number(available)} left` : words(status);
  return h(
    "li",
    artwork(name),
    h(
      "div.grow",
      h("h2", name),
      h("p.muted", variantName({ sku, options })),
      mayBuy !== undefined && h("p.muted", `You may buy ${mayBuy === 0 ? "no" : number(mayBuy)} more in this sale`),
      status !== "AVAILABLE" && badge(warning, "warning"),
    ),
    h(
      "div.row",
      units,
      button("Remove", () => setQuantity(sku, 0).then(show), { ariaLabel: `Remove ${sku}` }),
    ),
    h("strong.amount", unitPrice === undefined ? "" : money(unitPrice * quantity, currency)),
  );
}

/** @type {(cart: Cart, show: (cart: Cart) => void) => HTMLElement} */
function summary(cart, show) {
  const { total, currency } = cart;
  const checkOut = checkout("/cart/checkout", { expectedTotal: total }, () => getCart().then(show));
  return h(
    "section.card.stack",
    breakdown("p", cart),
    h("p.total", "Total", h("strong", total === null ? "Too large" : money(total, currency))),
    button("Place order", checkOut, { className: "primary" }),
    h("p.muted", "Ordering reserves the units until you pay or the time runs out."),
  );
}

import { api } from "../lib/api.js";
import { h, input } from "../lib/dom.js";
import { dateTime, number } from "../lib/format.js";
import { session } from "../lib/session.js";
import { aboutShop } from "../lib/shop.js";
import { badge, button, field, fill, form, link, toast } from "../lib/widgets.js";
import { artwork } from "./artwork.js";
import { MAX_QUANTITY, addToCart } from "./cart.js";
import { checkout } from "./checkout.js";
import { price } from "./price.js";

/** @import { Page, Product, Variant } from "../lib/types.js" */

const FEW_UNITS = 10;

/** @type {Page} */
export async function productPage({ id }) {
  /** @type {Product} */
  const { name, description, variants } = await api.get(`/products/${id}`);
  const offerSlot = h("div");

  /** @param {Variant} variant */
  function choose(variant) {
    // An element of its own, so that a slow answer for an earlier choice lands nowhere.
    const target = h("div");
    offerSlot.replaceChildren(target);
    return fill(target, () => offer(id, variant, () => chooseAfresh(variant)));
  }

  /** @param {Variant} stale */
  async function chooseAfresh(stale) {
    /** @type {Product} */
    const product = await api.get(`/products/${id}`);
    await choose(product.variants.find(({ sku }) => sku === stale.sku) ?? stale);
  }

  const choices = variants.map((variant, i) =>
    h(
      "label.chip",
      input({ type: "radio", name: "variant", checked: i === 0, onchange: () => choose(variant) }),
      Object.values(variant.options).join(", ") || variant.sku,
    ),
  );
  await choose(variants[0]);
  return h(
    "article.product",
    artwork(name),
    h(
      "div.stack",
      h("h1", name),
      h("p.muted", description),
      variants.length > 1 && h("div.chips", { role: "radiogroup", ariaLabel: "Variant" }, choices),
      offerSlot,
    ),
  );
}

/** @type {(productId: string, variant: Variant, redraw: () => Promise<void>) => Promise<Node>} */
async function offer(productId, variant, redraw) {
  const [{ currency }, { available }] = await Promise.all([aboutShop(), api.get("/stock", { sku: variant.sku })]);
  const limit = variant.onSale ? variant.sale?.limitPerCustomer : null;
  const canOrder = available > 0 && !variant.heldUntil;
  return h(
    "div.stack",
    price(variant, currency),
    h("p.row", availability(variant, available), limit ? badge(`At most ${limit} per customer`, "plain") : null),
    canOrder &&
      (session.current()
        ? buyForm(variant, redraw)
        : h("p", link(`#/login?next=/products/${productId}`, "Log in to buy"))),
  );
}

/** @type {(variant: Variant, available: number) => HTMLElement} */
function availability({ heldUntil }, available) {
  if (heldUntil) return badge(`On sale from ${dateTime(heldUntil)}`, "warning");
  if (available === 0) return badge("Sold out", "bad");
  return badge(`${number(available)} in stock`, available > FEW_UNITS ? "good" : "warning");
}

/** @type {(variant: Variant, redraw: () => Promise<void>) => HTMLElement} */
function buyForm({ sku, price }, redraw) {
  const quantity = input({ type: "number", name: "quantity", value: "1", min: "1", max: MAX_QUANTITY, required: true });
  const prepareOrder = () =>
    checkout(
      "/orders",
      {
        lines: [{ sku, quantity: quantity.valueAsNumber }],
        expectedTotal: price * quantity.valueAsNumber,
      },
      redraw,
    );
  let placeOrder = prepareOrder();
  quantity.oninput = () => (placeOrder = prepareOrder());

  async function add() {
    await addToCart(sku, quantity.valueAsNumber);
    toast("Added to your cart.", h("a", { href: "#/cart" }, "View cart"));
  }

  const buyNow = () => quantity.reportValidity() && placeOrder();
  return form("row", add, field("Quantity", quantity), h("button.primary", "Add to cart"), button("Buy now", buyNow));
}

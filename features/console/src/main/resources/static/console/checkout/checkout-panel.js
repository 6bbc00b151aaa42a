import { t } from "../lib/language.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { shop } from "../lib/shop.js";
import { breakdown } from "../orders/breakdown.js";
import { failure } from "../parts/text.js";
import { typedCoupon } from "./checkout.js";
import { delivery } from "./delivery.js";

/**
 * @import { Child } from "../lib/preact.js"
 * @import { Checkout } from "./checkout.js"
 */

/** @type {(checkout: Checkout, action: Child) => Child} */
export function checkoutPanel(checkout, action) {
  const { quote, total } = checkout;
  const isQuoting = quote.data === undefined && !quote.error;
  const amounts = !quote.error && quote.previous;
  return h(
    "section.card.stack.checkout",
    { "aria-label": t`Checkout` },
    delivery(checkout),
    couponForm(checkout),
    h(
      "div.amounts",
      { "aria-busy": isQuoting || undefined },
      // The last quote's rows stay meanwhile, so that the button does not move.
      amounts && breakdown(amounts),
      h(
        "p.total",
        checkout.isPartial && !isQuoting ? t`Before shipping and tax` : t`Total`,
        h("strong", total === null || isQuoting ? "…" : money(total)),
      ),
    ),
    action && consent(),
    action,
    failure(checkout.noteAt("total")),
  );
}

/** Its key unticks it when the terms change. */
const consent = () =>
  shop.termsVersion &&
  h(
    "p.row",
    { key: shop.termsVersion },
    h(
      "label.choice",
      h("input", { type: "checkbox", name: "consent", form: "delivery", required: true }),
      t`I accept the terms`,
    ),
    h("a", { href: "/pages/terms", target: "_blank" }, t`Read them`),
  );

/**
 * A code is tried only once it is complete, because the shop limits wrong ones.
 *
 * @param {Checkout} checkout
 */
function couponForm({ choices, noteAt, applyCoupon }) {
  /** @param {Event} event */
  function apply(event) {
    event.preventDefault();
    applyCoupon(typedCoupon());
  }

  const code = h("input", { name: "coupon", defaultValue: choices.coupon ?? "", maxLength: 64, autocomplete: "off" });
  return h(
    "form.row.bottom.coupon",
    { name: "code", onSubmit: apply },
    h("label.field.grow", h("span", t`Coupon`), code),
    h("button", t`Apply`),
    failure(noteAt("coupon")),
  );
}

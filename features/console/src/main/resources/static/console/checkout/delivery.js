/** The address, and the shipping methods that serve it. */
import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { accountId } from "../lib/session.js";
import { loginHref } from "../lib/visit.js";
import { failure, link } from "../parts/text.js";
import { COUNTRIES } from "./countries.js";
import { choose } from "./choices.js";

/**
 * @import { Attributes, Child } from "../lib/preact.js"
 * @import { Address } from "../lib/types.js"
 * @import { Checkout } from "./checkout.js"
 * @typedef {{ currentTarget: HTMLInputElement }} Typing
 */

/** @param {Checkout} checkout */
export function delivery(checkout) {
  const { isDelivered, address } = checkout.choices;
  const toggle = () => choose({ isDelivered: !isDelivered });
  return h(
    "form.stack",
    { id: "delivery", name: "delivery", onSubmit: (/** @type {Event} */ event) => event.preventDefault() },
    !accountId() && contact(checkout.choices.email),
    h(
      "label.choice",
      h("input", { type: "checkbox", name: "isDelivered", checked: isDelivered, onChange: toggle }),
      t`Deliver to an address`,
    ),
    isDelivered && [addressFields(address), failure(checkout.noteAt("address")), methods(checkout)],
  );
}

function contact(email = "") {
  const onInput = (/** @type {Typing} */ event) => choose({ email: event.currentTarget.value });
  return [
    h(
      "label.field",
      h("span", t`Email`),
      h("input", { name: "email", type: "email", required: true, autocomplete: "email", value: email, onInput }),
    ),
    h("small.muted", t`You need no account.`, " ", link(loginHref(), t`Log in if you have one`)),
  ];
}

/** @param {Address} address */
function addressFields(address) {
  /** @type {(name: keyof Address, label: string, attributes: Attributes) => Child} */
  const field = (name, label, attributes) => {
    const onInput = (/** @type {Typing} */ event) =>
      choose({ address: { ...address, [name]: event.currentTarget.value } });
    return h("label.field", h("span", label), h("input", { name, value: address[name] ?? "", onInput, ...attributes }));
  };
  // The method that was chosen may not serve the new country.
  const onChange = (/** @type {Typing} */ event) =>
    choose({
      address: { ...address, country: event.currentTarget.value, region: undefined },
      shippingMethodId: undefined,
    });
  return h(
    "div.address",
    field("name", t`Name`, { required: true, maxLength: 100, autocomplete: "name" }),
    field("street", t`Street`, { required: true, maxLength: 200, autocomplete: "address-line1" }),
    field("city", t`City`, { required: true, maxLength: 100, autocomplete: "address-level2" }),
    field("postalCode", t`Postal code`, { maxLength: 20, autocomplete: "postal-code" }),
    h(
      "label.field",
      h("span", t`Country`),
      h(
        "select",
        { name: "country", required: true, autocomplete: "country", value: address.country, onChange },
        h("option", { value: "" }, t`Choose…`),
        withChosen(COUNTRIES, address.country),
      ),
    ),
    h(RegionField, { address }),
  );
}

/** @param {{ address: Address }} props */
function RegionField({ address }) {
  const { country, region = "" } = address;
  /** @type {import("../lib/load.js").Loaded<{ code: string, name: string }[]>} */
  const regions = useLoad(country, async () => (country ? (await api.get("/regions", { country })).items : []));
  const onInput = (/** @type {Typing} */ event) =>
    choose({ address: { ...address, region: event.currentTarget.value || undefined } });
  const attributes = { name: "region", value: region, autocomplete: "address-level1" };
  if (regions.error)
    return h("label.field", h("span", t`State or region`), h("input", { ...attributes, maxLength: 100, onInput }));
  return (
    Boolean(regions.data?.length) &&
    h(
      "label.field",
      h("span", t`State or region`),
      h(
        "select",
        { ...attributes, onChange: onInput },
        h("option", { value: "" }, t`Choose…`),
        withChosen(regions.data ?? [], region),
      ),
    )
  );
}

/**
 * An earlier order may spell its place in a way that the list does not.
 *
 * @type {(places: { code: string, name: string }[], chosen: string) => Child}
 */
const withChosen = (places, chosen) =>
  [...places, ...(chosen && !places.some(({ code }) => code === chosen) ? [{ code: chosen, name: chosen }] : [])].map(
    ({ code, name }) => h("option", { value: code }, name),
  );

/** @param {Checkout} checkout */
function methods({ quote: { previous: quote }, choices }) {
  if (!choices.address.country || !quote?.shippingMethods.length) return null;
  const chosen = choices.shippingMethodId ?? quote.shippingMethodId;
  return h(
    "fieldset",
    h("legend", t`Shipping method`),
    quote.shippingMethods.map(({ id, name, price }) =>
      h(
        "label.choice",
        { key: id },
        h("input", {
          type: "radio",
          name: "method",
          checked: id === chosen,
          onChange: () => choose({ shippingMethodId: id }),
        }),
        h("span.grow", name),
        price ? money(price) : t`Free`,
      ),
    ),
  );
}

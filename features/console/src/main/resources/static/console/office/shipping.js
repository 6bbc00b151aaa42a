import { number } from "../lib/format.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { resource } from "./resource.js";

/**
 * @typedef {{ name: string, price: number, countries: ?string[], freeFrom: ?number,
 *   bands: { overGrams: number, price: number }[] }} Method
 */

/** @type {import("../parts/field.js").FieldSpec[]} */
const FIELDS = [
  { name: "name", label: "Name", required: true },
  { name: "price", label: "Price", kind: "money", required: true },
  { name: "freeFrom", label: "Free from a subtotal of", kind: "money" },
  { name: "countries", label: "Countries", kind: "lines", hint: "One code or name a line. With none, it serves all" },
  { name: "bands", label: "Prices by weight", kind: "bands", hint: "One a line: “2000: 9” costs 9 over 2,000 grams" },
];

export const Shipping = () =>
  resource({
    heading: "Shipping",
    noun: "shipping method",
    path: "/admin/shipping-methods",
    nameOf: (/** @type {Method} */ { name }) => name,
    columns: {
      Method: ({ name }) => name,
      Price: ({ price, bands }) => [
        money(price),
        bands.map((band) => h("small.muted", `${money(band.price)} over ${number(band.overGrams)} g`)),
      ],
      "Free from": ({ freeFrom }) => (freeFrom === null ? "–" : money(freeFrom)),
      Countries: ({ countries }) => countries?.join(", ") ?? "All",
    },
    fields: FIELDS,
    editable: FIELDS,
    removal: {
      label: "Delete",
      text: "Orders already placed keep their price. With no method left, shipping is free.",
    },
  });

import { countryName } from "../checkout/countries.js";
import { resource } from "./resource.js";

/**
 * @typedef {{ name: string, country: string, region: ?string, taxCategory: ?string, percent: number,
 *   included: boolean }} Rate
 */

/** @type {import("../parts/field.js").FieldSpec[]} */
const FIELDS = [
  { name: "name", label: "Name", required: true },
  { name: "percent", label: "Percent", kind: "percent", required: true },
  { name: "country", label: "Country", required: true, hint: "Its code or its English name" },
  { name: "region", label: "Region", hint: "Its code or its name. With none, it covers the whole country" },
  { name: "taxCategory", label: "Tax category", hint: "With none, it covers all products" },
  { name: "included", label: "Prices include it", kind: "checkbox" },
];

export const Tax = () =>
  resource({
    heading: "Tax",
    noun: "tax rate",
    path: "/admin/tax-rates",
    nameOf: (/** @type {Rate} */ { name }) => name,
    columns: {
      Tax: ({ name }) => name,
      Where: ({ country, region }) => [region, countryName(country)].filter(Boolean).join(", "),
      Products: ({ taxCategory }) => taxCategory ?? "All",
      Rate: ({ percent, included }) => `${percent}%, ${included ? "included" : "added"}`,
    },
    fields: FIELDS,
    editable: FIELDS,
    removal: { label: "Delete", text: "Orders already placed keep their tax." },
  });

import { isOver, phaseBadge } from "../drops/phase.js";
import { dateTime, number } from "../lib/format.js";
import { useLoad } from "../lib/load.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { badge } from "../parts/text.js";
import { findVariant } from "../shop/variants.js";
import { resource } from "./resource.js";

/**
 * A sale never raises a price.
 *
 * @param {{ sale: import("../lib/types.js").Sale }} props
 */
function Status({ sale }) {
  const regular = useLoad(sale.sku, () => findVariant(sale.sku, "/admin/products")).data?.variant.regularPrice;
  return regular === undefined || sale.price < regular
    ? phaseBadge(sale)
    : [badge("No reduction", "bad"), h("small.muted", `The regular price is ${money(regular)}`)];
}

export const Sales = () =>
  resource({
    heading: "Sales",
    noun: "sale",
    path: "/admin/sales",
    nameOf: (/** @type {import("../lib/types.js").Sale} */ { sku }) => `the sale of ${sku}`,
    columns: {
      SKU: ({ sku }) => sku,
      Price: ({ price }) => money(price),
      Starts: ({ startsAt }) => dateTime(startsAt),
      Ends: ({ endsAt }) => dateTime(endsAt),
      Limit: ({ limitPerCustomer }) => (limitPerCustomer ? number(limitPerCustomer) : "None"),
      Status: (sale) => (isOver(sale) ? phaseBadge(sale) : h(Status, { sale })),
    },
    fields: [
      { name: "sku", label: "SKU", required: true },
      { name: "price", label: "Sale price", kind: "money", required: true },
      { name: "startsAt", label: "Start", kind: "time", required: true },
      { name: "endsAt", label: "End", kind: "time", required: true },
      { name: "limitPerCustomer", label: "Limit per customer", kind: "whole" },
      { name: "holdBack", label: "Sell none before the start", kind: "checkbox" },
    ],
    removal: {
      label: "Call off",
      text: "Orders already placed keep their price.",
      unless: isOver,
    },
  });

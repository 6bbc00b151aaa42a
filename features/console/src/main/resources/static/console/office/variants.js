import { number } from "../lib/format.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { may } from "../lib/session.js";
import { href } from "../lib/visit.js";
import { askFirst, dialogButton } from "../parts/dialog.js";
import { table } from "../parts/table.js";
import { buttonLink } from "../parts/text.js";
import { useStock } from "../shop/stock.js";
import { VARIANT_FIELDS } from "./product-fields.js";

/** @import { Product, Variant } from "../lib/types.js" */

/** @param {{ product: Product, save: (change: { variants: object[] }) => Promise<void> }} props */
export function Variants({ product: { id, variants, archived }, save }) {
  const stock = useStock(id, 5000).data;

  /** @param {Variant} variant */
  function actions(variant) {
    const { sku } = variant;
    /** @param {...object} replacement */
    const replace = (...replacement) =>
      save({ variants: variants.flatMap((one) => (one === variant ? replacement : [one])) });
    const edit = {
      title: `Edit ${sku}`,
      fields: VARIANT_FIELDS.filter(({ name }) => name !== "sku"),
      initial: variant,
      verb: "Save",
      action: (/** @type {Partial<Variant>} */ values) =>
        replace({
          sku,
          ...values,
          weightGrams: values.weightGrams ?? 0,
          compareAtPrice: values.compareAtPrice ?? 0,
          taxCategory: values.taxCategory ?? "",
        }),
    };
    const retire = { title: `Retire ${sku}?`, text: "It is no longer sold.", action: () => replace() };
    return h(
      "div.row",
      may("WAREHOUSE") && buttonLink(href("/office/stock", { sku }), "Stock"),
      dialogButton("Edit", edit, { about: sku }),
      variants.length > 1 && askFirst("Retire", retire, sku),
    );
  }

  const add = dialogButton("New variant", {
    title: "New variant",
    fields: VARIANT_FIELDS,
    initial: { taxable: true },
    verb: "Create",
    action: (variant) => save({ variants: [...variants, variant] }),
  });
  return h(
    "section.stack",
    h("div.row", h("h2.grow", "Variants"), !archived && add),
    table(variants, {
      SKU: ({ sku }) => sku,
      Options: ({ options }) => Object.values(options).join(", ") || "–",
      Price: ({ regularPrice }) => money(regularPrice),
      Available: ({ sku }) => (stock?.has(sku) ? number(stock.get(sku) ?? 0) : "–"),
      Actions: (variant) => !archived && actions(variant),
    }),
  );
}

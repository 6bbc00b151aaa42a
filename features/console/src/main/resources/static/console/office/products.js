import { number } from "../lib/format.js";
import { postOnce } from "../lib/idempotent.js";
import { useList } from "../lib/list.js";
import { money } from "../lib/money.js";
import { go } from "../lib/visit.js";
import { dialogButton } from "../parts/dialog.js";
import { listTable } from "../parts/table.js";
import { badge, link, title } from "../parts/text.js";
import { filter } from "./filter.js";
import { VARIANT_FIELDS } from "./product-fields.js";

/** @import { Product } from "../lib/types.js" */

/** @param {Product} product */
export const productBadge = ({ archived, draft }) =>
  archived ? badge("Archived", "plain") : draft ? badge("Draft", "warning") : badge("For sale", "good");

/** @type {import("../parts/table.js").Columns<Product>} */
const COLUMNS = {
  Product: ({ id, name }) => link(`/office/products/${id}`, name),
  SKUs: ({ variants }) => (variants.length === 1 ? variants[0].sku : `${number(variants.length)} variants`),
  "Lowest price": ({ variants }) => money(Math.min(...variants.map(({ price }) => price))),
  Status: productBadge,
};

/** @param {import("../parts/form.js").Values} values */
async function create({ name, draft, ...variant }) {
  const { id } = await postOnce("create product", "/admin/products", { name, draft, variants: [variant] });
  go(`/office/products/${id}`);
}

/** @type {import("../routes.js").Page} */
export function Products({ query: { q } }) {
  const products = useList("/admin/products", { q });
  /** @type {import("../parts/field.js").FieldSpec[]} */
  const fields = [
    { name: "name", label: "Name", required: true },
    ...VARIANT_FIELDS.filter(({ name }) => !name.startsWith("tax")),
    { name: "draft", label: "A draft: hidden, and not for sale", kind: "checkbox" },
  ];
  return [
    title(
      "Products",
      dialogButton(
        "New product",
        { title: "New product", fields, verb: "Create", action: create },
        { look: "primary" },
      ),
    ),
    filter({ name: "q", label: "Name or SKU", attributes: { maxLength: 100 } }),
    listTable(products, "No product matches.", COLUMNS),
  ];
}

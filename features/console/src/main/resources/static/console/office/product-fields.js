/** The fields of a product and of its variants. */
import { useList } from "../lib/list.js";

/**
 * @import { Category, Product } from "../lib/types.js"
 * @import { FieldSpec } from "../parts/field.js"
 */

/** @type {FieldSpec[]} */
export const VARIANT_FIELDS = [
  { name: "sku", label: "SKU", required: true, hint: "It can never change" },
  { name: "regularPrice", label: "Price", kind: "money", required: true },
  { name: "compareAtPrice", label: "Former price", kind: "money", hint: "Is shown crossed out" },
  { name: "weightGrams", label: "Weight in grams", kind: "whole" },
  { name: "options", label: "Options", kind: "options", hint: "One a line, such as “Size: M”" },
  { name: "taxCategory", label: "Tax category", hint: "With none, it has the product’s" },
  { name: "taxable", label: "Taxable", kind: "checkbox" },
];

/** A shop has 1,000 at most. */
export function useCategories() {
  /** @type {import("../lib/list.js").List<Category>} */
  const categories = useList("/categories", { limit: "100" }, { pages: 10 });
  return categories;
}

/** @type {(name: string, label: string, categories: Category[]) => FieldSpec} */
export function categoryField(name, label, categories) {
  /** @type {[string, string][]} */
  const choices = categories.map((category) => [category.id, categoryPath(category, categories)]);
  return { name, label, choices: [["", "None"], ...choices.sort((one, other) => one[1].localeCompare(other[1]))] };
}

/** @type {(category: Category, categories: Category[]) => string} */
function categoryPath({ name, parentId }, categories) {
  const parent = categories.find(({ id }) => id === parentId);
  return parent ? `${categoryPath(parent, categories)} › ${name}` : name;
}

/** @type {(product: Product, categories: Category[]) => FieldSpec[]} */
export const productFields = (product, categories) => [
  { name: "name", label: "Name", required: true },
  categoryField("categoryId", "Category", categories),
  {
    name: "handle",
    label: "Handle",
    required: true,
    hint: "Its address in the shop. An import finds the product by it",
  },
  { name: "taxCategory", label: "Tax category" },
  product.descriptionHtml
    ? { name: "descriptionHtml", label: "Description, in HTML", kind: "paragraphs" }
    : { name: "description", label: "Description", kind: "paragraphs" },
  { name: "images", label: "Pictures", kind: "lines", hint: "One address a line. Photos can be uploaded too" },
  { name: "draft", label: "A draft: hidden, and not for sale", kind: "checkbox" },
];

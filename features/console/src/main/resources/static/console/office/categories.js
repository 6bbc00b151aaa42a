import { categoryField, useCategories } from "./product-fields.js";
import { resource } from "./resource.js";

const NAME = { name: "name", label: "Name", required: true };

export function Categories() {
  const all = useCategories();
  const categories = all.data?.items ?? [];
  return resource({
    heading: "Categories",
    noun: "category",
    path: "/admin/categories",
    listPath: "/categories",
    nameOf: (/** @type {import("../lib/types.js").Category} */ { name }) => name,
    columns: {
      Name: ({ name }) => name,
      Within: ({ parentId }) => categories.find(({ id }) => id === parentId)?.name ?? "–",
    },
    fields: [NAME, categoryField("parentId", "Within", categories)],
    editable: [NAME],
    removal: { label: "Delete", text: "Only an empty category can be deleted." },
    onCreated: all.reload,
  });
}

import { api } from "../lib/api.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { hasCode } from "../lib/problem.js";
import { button } from "../parts/button.js";
import { askFirst, dialogButton } from "../parts/dialog.js";
import { loaded } from "../parts/states.js";
import { buttonLink, title } from "../parts/text.js";
import { description } from "../shop/description.js";
import { Picture } from "../shop/pictures.js";
import { productPath } from "../shop/variants.js";
import { Photos } from "./photos.js";
import { productFields, useCategories } from "./product-fields.js";
import { productBadge } from "./products.js";
import { Variants } from "./variants.js";

/** @import { Product } from "../lib/types.js" */

/** @type {import("../routes.js").Page} */
export function ProductDetails({ id }) {
  const path = `/admin/products/${id}`;
  /** @type {import("../lib/load.js").Loaded<Product>} */
  const source = useLoad(id, () => api.get(path));
  const categories = useCategories().data?.items;

  return loaded(source, (product) => {
    /** @param {object} change */
    async function save(change) {
      try {
        source.set(await api.put(path, { ...product, ...change }, { headers: { "If-Match": `"${product.version}"` } }));
      } catch (error) {
        if (!hasCode(error, "version-changed")) throw error;
        await source.reload();
        throw new Error("Someone else has just changed this product. Go back, and make your change again.");
      }
    }

    const edit =
      categories &&
      dialogButton("Edit the product", {
        title: `Edit ${product.name}`,
        fields: productFields(product, categories),
        initial: product,
        verb: "Save",
        action: (values) =>
          save({
            ...values,
            // A new description would replace the rich one.
            description: values.descriptionHtml ? product.description : (values.description ?? ""),
            // Null would leave it as it is.
            taxCategory: values.taxCategory ?? "",
          }),
      });
    const archive = askFirst("Archive", {
      title: `Archive ${product.name}?`,
      text: "It is no longer sold. Its orders and its SKUs stay.",
      action: () => api.delete(path).then(source.reload),
    });
    const restore = button("Bring back as a draft", () => api.post(`${path}/restore`).then(source.set));
    const actions = [!product.draft && buttonLink(productPath(product), "View in the shop"), edit, archive];
    return h(
      "div.stack",
      title(product.name, productBadge(product), product.archived ? restore : actions),
      h(
        "section.card.preview",
        h(Picture, { name: product.name, src: product.images[0] }),
        description(product) || h("p.muted", "It has no description."),
      ),
      !product.archived && h(Photos, { product, save }),
      h(Variants, { product, save }),
    );
  });
}

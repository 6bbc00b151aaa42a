import { api } from "../lib/api.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { readShop, shop } from "../lib/shop.js";
import { button } from "../parts/button.js";
import { Form } from "../parts/form.js";
import { loaded } from "../parts/states.js";
import { title } from "../parts/text.js";
import { toast } from "../parts/toast.js";
import { PICTURES, uploadPicture } from "./photos.js";

/** @typedef {{ name?: string, logo?: string, accentColor?: string, seller?: typeof shop.seller }} Brand */

/** @type {import("../parts/field.js").FieldSpec[]} */
const FIELDS = [
  { name: "name", label: "The shop's name", required: true },
  {
    name: "accentColor",
    label: "Colour",
    attributes: { pattern: "#[0-9a-fA-F]{6}" },
    hint: "Of buttons, as in #1f6f5c",
  },
  { name: "file", label: "A new logo", kind: "file", attributes: { accept: PICTURES } },
  { name: "sellerName", label: "The seller's legal name", hint: "For the footer and invoices" },
  { name: "address", label: "The seller's address" },
  { name: "taxId", label: "Tax number" },
];

export function Brand() {
  /** @type {import("../lib/load.js").Loaded<Brand>} */
  const source = useLoad("brand", () => api.get("/admin/shop"));

  /** @param {Brand} brand */
  async function save(brand) {
    source.set(await api.put("/admin/shop", brand));
    await readShop();
    toast("The brand is saved.");
  }

  /** @param {Brand} brand */
  const form = (brand) =>
    h(Form, {
      fields: FIELDS,
      layout: "columns",
      initial: { ...brand.seller, sellerName: brand.seller?.name, name: shop.name, accentColor: brand.accentColor },
      verb: "Save",
      async action({ name, accentColor, file, sellerName, address, taxId }) {
        if (!sellerName !== !address || (taxId && !address))
          throw new Error("Give both the seller's name and their address.");
        const logo = file ? `${await uploadPicture(file)}?size=400` : brand.logo;
        await save({ name, accentColor, logo, seller: address ? { name: sellerName, address, taxId } : undefined });
      },
      beside: brand.logo && button("Remove the logo", () => save({ ...brand, logo: undefined })),
    });
  return [title("Brand"), loaded(source, (brand) => h("section.card", form(brand)))];
}

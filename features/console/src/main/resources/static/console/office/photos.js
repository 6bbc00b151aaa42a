/** Uploading a product's photos, and putting them in order. */
import { api } from "../lib/api.js";
import { h } from "../lib/preact.js";
import { button } from "../parts/button.js";
import { dialogButton } from "../parts/dialog.js";
import { Picture } from "../shop/pictures.js";

const UPLOAD_MILLIS = 120_000;

/** An iPhone then sends a JPEG in place of its HEIC. */
export const PICTURES = "image/jpeg,image/png,image/webp";

/** @type {(file: File) => Promise<string>} */
export const uploadPicture = async (file) =>
  (
    await api.post("/admin/images", file, {
      headers: { "Content-Type": file.type },
      signal: AbortSignal.timeout(UPLOAD_MILLIS),
    })
  ).url;

/** @param {{ product: import("../lib/types.js").Product, save: (change: { images: string[] }) => Promise<void> }} props */
export function Photos({ product: { name, images }, save }) {
  const add = dialogButton("Add photos", {
    title: "Add photos",
    fields: [
      {
        name: "files",
        label: "JPEG, PNG or WebP",
        kind: "file",
        required: true,
        attributes: { accept: PICTURES, multiple: true },
      },
    ],
    verb: "Upload",
    async action(_, form) {
      const all = new Set(images);
      for (const file of new FormData(form).getAll("files")) all.add(await uploadPicture(/** @type {File} */ (file)));
      await save({ images: [...all] });
    },
  });

  /** @type {(src: string, i: number) => import("../lib/preact.js").Child} */
  function photo(src, i) {
    const others = images.toSpliced(i, 1);
    const about = `photo ${i + 1}`;
    return h(
      "li.stack",
      { key: src },
      h(Picture, { name, src }),
      h(
        "div.row",
        i > 0 && button("Earlier", () => save({ images: others.toSpliced(i - 1, 0, src) }), { about }),
        button("Remove", () => save({ images: others }), { about }),
      ),
    );
  }
  return h("section.stack", h("div.row", h("h2.grow", "Photos"), add), h("ul.photos", images.map(photo)));
}

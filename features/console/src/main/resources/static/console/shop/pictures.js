/** A product's pictures. One that is missing, or cannot be loaded, gives way to a drawn pattern. */
import { h, useState } from "../lib/preact.js";
import { artwork } from "./artwork.js";

/** @param {{ name: string, src?: string, alt?: string }} props */
export function Picture({ name, src, alt = "" }) {
  const [broken, setBroken] = useState("");
  if (!src || src === broken) return artwork(name);
  return h("img.picture", { loading: "lazy", referrerPolicy: "no-referrer", src, alt, onError: () => setBroken(src) });
}

/** @param {{ product: import("../lib/types.js").Product }} props */
export function Gallery({ product: { name, images } }) {
  const [shown, show] = useState(0);
  const thumbnails = images.map((src, i) =>
    h(
      "button",
      { type: "button", "aria-label": `Picture ${i + 1}`, "aria-pressed": i === shown, onClick: () => show(i) },
      h(Picture, { name, src }),
    ),
  );
  return h(
    "div.stack.gallery",
    h(Picture, { name, src: images[shown], alt: name }),
    images.length > 1 && h("div.thumbnails", thumbnails),
  );
}

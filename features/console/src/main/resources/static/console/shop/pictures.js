/** A product's pictures. One that is missing, or cannot be loaded, gives way to a drawn pattern. */
import { t } from "../lib/language.js";
import { h, useState } from "../lib/preact.js";
import { artwork } from "./artwork.js";

const UPLOADED = /^\/api\/v1\/images\/\d+$/;

/** @param {{ name: string, src?: string, alt?: string, size?: number }} props `size` is in pixels, and doubled on a sharp screen */
export function Picture({ name, src, alt = "", size = 400 }) {
  const [broken, setBroken] = useState("");
  if (!src || src === broken) return artwork(name);
  const srcset = UPLOADED.test(src) ? `${src}?size=${size}, ${src}?size=${2 * size} 2x` : undefined;
  return h("img.picture", {
    loading: "lazy",
    referrerPolicy: "no-referrer",
    srcset,
    src,
    alt,
    onError: () => setBroken(src),
  });
}

/** @param {{ product: import("../lib/types.js").Product }} props */
export function Gallery({ product: { name, images } }) {
  const [shown, show] = useState(0);
  const thumbnails = images.map((src, i) =>
    h(
      "button",
      { type: "button", "aria-label": t`Picture ${i + 1}`, "aria-pressed": i === shown, onClick: () => show(i) },
      h(Picture, { name, src }),
    ),
  );
  return h(
    "div.stack.gallery",
    h(Picture, { name, src: images[shown], alt: name, size: 800 }),
    images.length > 1 && h("div.thumbnails", thumbnails),
  );
}

/** The drop that the front page leads with. */
import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { h } from "../lib/preact.js";
import { hasPassed } from "../lib/time.js";
import { countdown } from "../parts/text.js";
import { Picture } from "../shop/pictures.js";
import { findVariant } from "../shop/variants.js";
import { isOver } from "./phase.js";
import { modeName } from "./facts.js";

/** @import { Drop, Product } from "../lib/types.js" */

/**
 * One that runs, or else the next to start. A shop without drops has none.
 *
 * @returns {Promise<?{ drop: Drop, product?: Product }>}
 */
export async function readNextDrop() {
  /** @type {import("../lib/types.js").Page<Drop>} */
  const { items } = await api.get("/drops", { limit: "50" }).catch(() => ({ items: [] }));
  const [drop] = items
    .filter((drop) => !isOver(drop))
    .sort((one, other) => Date.parse(one.startsAt) - Date.parse(other.startsAt));
  return drop ? { drop, product: (await findVariant(drop.skus[0]).catch(() => null))?.product } : null;
}

/** @param {{ drop: Drop, product?: Product }} next */
export const nextDrop = ({ drop, product }) =>
  h(
    "section.hero",
    { "aria-labelledby": "next-drop" },
    h(
      "div.stack",
      h("p.eyebrow", hasPassed(drop.startsAt) ? t`On now` : t`Next drop`, " · ", modeName(drop)),
      h("h2", { id: "next-drop" }, drop.name),
      product?.description && h("p.muted.teaser", product.description),
      !hasPassed(drop.startsAt) && h("p.starts", t`Starts in `, countdown(drop.startsAt)),
      h("p", h("a.button.primary", { href: `/drops/${drop.id}` }, t`See the drop`)),
    ),
    h(Picture, { name: drop.name, src: product?.images[0], size: 800 }),
  );

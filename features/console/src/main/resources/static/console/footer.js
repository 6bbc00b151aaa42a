import { LANGUAGES, language, switchLanguage, t } from "./lib/language.js";
import { h } from "./lib/preact.js";
import { shop } from "./lib/shop.js";
import { link } from "./parts/text.js";

/** @param {string} tag */
const ownName = (tag) =>
  new Intl.DisplayNames(tag, { type: "language" }).of(
    LANGUAGES.filter((other) => other.startsWith(tag.split("-")[0])).length > 1 ? tag : tag.split("-")[0],
  );

export function Footer() {
  const { seller, pages } = shop;
  const onChange = (/** @type {{ currentTarget: HTMLSelectElement }} */ event) =>
    switchLanguage(event.currentTarget.value);
  return h(
    "footer",
    h(
      "div.grow",
      h("strong", shop.name),
      seller && h("p.muted", [seller.name, seller.address, seller.taxId].filter(Boolean).join(" · ")),
    ),
    pages.length > 0 &&
      h(
        "nav.row",
        { "aria-label": t`About the shop` },
        pages.map(({ handle, title }) => link(`/pages/${handle}`, title)),
      ),
    LANGUAGES.length > 1 &&
      h(
        "select",
        { name: "language", "aria-label": t`Language`, value: language, onChange },
        LANGUAGES.map((tag) => h("option", { value: tag, lang: tag }, ownName(tag))),
      ),
  );
}

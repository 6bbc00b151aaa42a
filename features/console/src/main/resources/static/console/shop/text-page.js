import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { loaded } from "../parts/states.js";
import { heading } from "../parts/text.js";
import { richText } from "./description.js";

/** @param {import("../lib/visit.js").Visit} visit */
export function TextPage({ id, query: { version } }) {
  /** @type {import("../lib/load.js").Loaded<import("../lib/types.js").ShopPage>} */
  const page = useLoad(`${id} ${version}`, () => api.get(`/pages/${id}`, { version }));
  return loaded(page, ({ title, html }) =>
    h("article.stack.prose", heading(title), version && h("p.muted", t`Version ${version}`), richText(html)),
  );
}

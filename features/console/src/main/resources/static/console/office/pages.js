import { api } from "../lib/api.js";
import { number } from "../lib/format.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { hasCode } from "../lib/problem.js";
import { readShop, shop } from "../lib/shop.js";
import { askFirst, dialogButton } from "../parts/dialog.js";
import { empty, loaded } from "../parts/states.js";
import { table } from "../parts/table.js";
import { link, title } from "../parts/text.js";

/** @import { ShopPage } from "../lib/types.js" */

/** @type {import("../parts/field.js").FieldSpec[]} */
const TEXT = [
  { name: "title", label: "Title", required: true },
  {
    name: "html",
    label: "Text",
    kind: "paragraphs",
    required: true,
    hint: "Plain text, or HTML",
    attributes: { rows: 12 },
  },
];

const HANDLE = {
  name: "handle",
  label: "Handle",
  required: true,
  hint: "Its address. Buyers must accept the page named terms",
};

export function Pages() {
  /** @type {import("../lib/load.js").Loaded<ShopPage[]>} */
  const pages = useLoad("pages", async () => {
    await readShop();
    return Promise.all(shop.pages.map(({ handle }) => api.get(`/admin/pages/${handle}`)));
  });

  /** @type {(handle: string, version: number, values: object) => Promise<void>} */
  const write = (handle, version, values) =>
    api
      .put(`/admin/pages/${encodeURIComponent(handle)}`, values, { headers: { "If-Match": `"${version}"` } })
      .finally(pages.reload);

  const create = dialogButton(
    "New page",
    {
      title: "New page",
      fields: [HANDLE, ...TEXT],
      verb: "Create",
      action: ({ handle, ...values }) =>
        write(handle, 0, values).catch((error) =>
          Promise.reject(hasCode(error, "version-changed") ? new Error("A page has this handle already.") : error),
        ),
    },
    { look: "primary" },
  );

  /** @param {ShopPage} page */
  const actions = (page) =>
    h(
      "div.row",
      dialogButton(
        "Edit",
        {
          title: `Edit ${page.title}`,
          fields: TEXT,
          initial: page,
          verb: "Save",
          action: (values) => write(page.handle, page.version, values),
        },
        { about: page.title },
      ),
      askFirst(
        "Delete",
        { title: `Delete ${page.title}?`, action: () => api.delete(`/admin/pages/${page.handle}`).then(pages.reload) },
        page.title,
      ),
    );

  return [
    title("Pages", create),
    loaded(pages, (all) =>
      all.length
        ? table(all, {
            Page: (page) => link(`/pages/${page.handle}`, page.title),
            Version: (page) => number(page.version),
            Actions: actions,
          })
        : empty("Write your terms, and whatever else the footer should link to."),
    ),
  ];
}

import { api } from "./api.js";
import { h } from "./dom.js";
import { button } from "./widgets.js";

/**
 * A list from the API, with a button for its next page.
 *
 * @template T
 * @param {string} path
 * @param {Record<string, ?string>} query
 * @param {{ into: HTMLElement, render: (item: T) => Node, ifEmpty: Node }} view
 */
export async function pagedList(path, query, { into, render, ifEmpty }) {
  /** @type {?string} */
  let cursor = null;
  const more = button("Show more", addPage, { className: "more" });

  async function addPage() {
    /** @type {import("./types.js").List<T>} */
    const page = await api.get(path, { ...query, cursor });
    into.append(...page.items.map(render));
    cursor = page.nextCursor;
    more.hidden = !cursor;
  }

  await addPage();
  return into.hasChildNodes() ? h("div", into, more) : ifEmpty;
}

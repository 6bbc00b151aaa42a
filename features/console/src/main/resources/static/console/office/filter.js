import { reloadLists } from "../lib/list.js";
import { h } from "../lib/preact.js";
import { go, href, visit } from "../lib/visit.js";
import { Form } from "../parts/form.js";

/**
 * A form whose values become the address's query, so a search outlives Back and a reload.
 *
 * @param {...import("../parts/field.js").FieldSpec} fields
 */
export function filter(...fields) {
  const { path, query } = visit.get();
  const form = h(Form, {
    fields,
    initial: query,
    layout: "row",
    look: "plain",
    verb: "Find",
    // The same address is no change to the browser.
    action: (values) => (href(path, values) === href(path, query) ? reloadLists() : go(path, values)),
  });
  return h("div.filter", { role: "search" }, form);
}

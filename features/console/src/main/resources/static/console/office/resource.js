/** A list that the API lets one add to, change and remove from, in the same way for most of its admin routes. */
import { api } from "../lib/api.js";
import { postOnce } from "../lib/idempotent.js";
import { useList } from "../lib/list.js";
import { h } from "../lib/preact.js";
import { hasCode } from "../lib/problem.js";
import { askFirst, dialogButton } from "../parts/dialog.js";
import { listTable } from "../parts/table.js";
import { title } from "../parts/text.js";

/**
 * @import { Child } from "../lib/preact.js"
 * @import { FieldSpec } from "../parts/field.js"
 */

/**
 * @template T
 * @typedef {object} ResourceSpec
 * @property {string} heading
 * @property {string} noun for one item
 * @property {string} path
 * @property {string} [listPath] if the list is read elsewhere
 * @property {import("../lib/api.js").Query} [query]
 * @property {(item: T) => string} nameOf
 * @property {import("../parts/table.js").Columns<T>} columns
 * @property {FieldSpec[]} fields of a new item
 * @property {import("../parts/form.js").Values} [defaults]
 * @property {FieldSpec[]} [editable] if an item can be changed
 * @property {string[]} [fixed] names that a change must send back as they are
 * @property {{ label: string, text: string, unless?: (item: T) => boolean }} removal
 * @property {(item: T) => void} [onCreated]
 * @property {Child} [above] the table
 * @property {Child} [beside] the button for a new item
 */

/** @param {unknown} error */
function explainConflict(error) {
  throw hasCode(error, "version-changed")
    ? new Error("Someone else has just changed this. Go back, and make your change again.")
    : error;
}

/** @param {ResourceSpec<any>} spec */
function Resource({
  heading,
  noun,
  path,
  listPath = path,
  query,
  nameOf,
  columns,
  fields,
  defaults,
  editable,
  fixed = [],
  removal,
  onCreated,
  above,
  beside,
}) {
  const list = useList(listPath, query, { refreshMillis: 10_000 });

  const create = dialogButton(
    `New ${noun}`,
    {
      title: `New ${noun}`,
      fields,
      initial: defaults,
      verb: "Create",
      action: (values) => postOnce(`create ${path}`, path, values).then(onCreated).then(list.reload),
    },
    { look: "primary" },
  );

  /** @param {Record<string, unknown>} item */
  function actions(item) {
    const [name, address] = [nameOf(item), `${path}/${item.id}`];
    const kept = Object.fromEntries(fixed.map((field) => [field, item[field]]));
    /** @param {object} values */
    const save = (values) =>
      api
        .put(address, { ...kept, ...values }, { headers: { "If-Match": `"${item.version}"` } })
        .catch(explainConflict)
        .finally(list.reload);
    const remove = () => api.delete(address).then(list.reload);
    return h(
      "div.row",
      editable &&
        dialogButton(
          "Edit",
          { title: `Edit ${name}`, fields: editable, initial: item, verb: "Save", action: save },
          { about: name },
        ),
      !removal.unless?.(item) &&
        askFirst(removal.label, { title: `${removal.label} ${name}?`, text: removal.text, action: remove }, name),
    );
  }

  return [
    title(heading, beside, create),
    above,
    listTable(list, `There is no ${noun} here.`, { ...columns, Actions: actions }),
  ];
}

/** @type {<T>(spec: ResourceSpec<T>) => Child} */
export const resource = (spec) => h(Resource, spec);

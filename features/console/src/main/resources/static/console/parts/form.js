/** A form made from a list of fields. It shows each fault beside its field, and any other failure at its foot. */
import { h, useLayoutEffect, useRef, useState } from "../lib/preact.js";
import { Problem, detailsOf, messageOf } from "../lib/problem.js";
import { useBusy } from "./button.js";
import { Field, readField } from "./field.js";
import { failure } from "./text.js";

/**
 * @import { FieldSpec } from "./field.js"
 * @typedef {Record<string, any>} Values by the names of their fields
 * @typedef {object} FormSpec
 * @property {FieldSpec[]} [fields]
 * @property {Values} [initial]
 * @property {string} verb on the button that sends it
 * @property {(values: Values, form: HTMLFormElement) => unknown} action
 * @property {"primary" | "danger" | "plain"} [look] of that button
 * @property {"stack" | "row" | "columns"} [layout]
 * @property {import("../lib/preact.js").Child} [beside] that button
 */

/** @param {FormSpec} props */
export function Form({ fields = [], initial = {}, verb, action, look = "primary", layout = "stack", beside }) {
  const [isBusy, run] = useBusy();
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const element = useRef(/** @type {?HTMLFormElement} */ (null));
  // As when Back leads to an earlier search.
  useLayoutEffect(() => element.current?.reset(), [JSON.stringify(initial)]);
  const faults = detailsOf(error).errors ?? [];
  /** @type {(path: string) => FieldSpec | undefined} as in "skus[2]" or "variants[0].sku" */
  const fieldAt = (path) => fields.find(({ name }) => path.split(/[.[]/).includes(name));

  /** @param {HTMLFormElement} form */
  async function submit(form) {
    setError(null);
    try {
      await action(readAll(form, fields, initial), form);
    } catch (error) {
      setError(error);
      const atFault = fieldAt(detailsOf(error).errors?.[0]?.field ?? "");
      if (atFault) controlOf(form, atFault).focus();
    }
  }

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function onSubmit(event) {
    event.preventDefault();
    run(() => submit(event.currentTarget));
  }

  const strays = faults.filter(({ field }) => !fieldAt(field)).map(({ field, message }) => `${field} ${message}.`);
  return h(
    `form.${layout}`,
    { ref: element, onSubmit, "aria-busy": isBusy },
    fields.map((field) => {
      const fault = faults.find((fault) => fieldAt(fault.field) === field);
      const sentence = fault && `${field.label} ${fault.message.replace("size must be", "must have a length")}.`;
      return h(Field, { key: field.name, field, initial: initial[field.name], fault: sentence });
    }),
    failure(faults.length ? strays.join(" ") : error ? messageOf(error) : ""),
    h("div.row.buttons", h(`button.${look}`, verb), beside),
  );
}

/** @type {(form: HTMLFormElement, field: FieldSpec) => HTMLInputElement} */
const controlOf = (form, { name }) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @type {(form: HTMLFormElement, fields: FieldSpec[], initial: Values) => Values} */
function readAll(form, fields, initial) {
  /** @type {Values} */
  const values = {};
  const errors = [];
  for (const field of fields) {
    try {
      values[field.name] = readField(field, controlOf(form, field), initial[field.name]);
    } catch (error) {
      errors.push({ field: field.name, message: messageOf(error) });
    }
  }
  if (errors.length) throw new Problem(400, { errors });
  return values;
}

/** A form made from a list of fields. It shows each fault beside its field, and any other failure at its foot. */
import { language, t } from "../lib/language.js";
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
 * @property {(values: Values) => string} [summary] says what would be sent, as it is typed
 */

/** @param {FormSpec} props */
export function Form({ fields = [], initial = {}, verb, action, look = "primary", layout = "stack", beside, summary }) {
  const [isBusy, run] = useBusy();
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const element = useRef(/** @type {?HTMLFormElement} */ (null));
  // As when Back leads to an earlier search.
  useLayoutEffect(() => element.current?.reset(), [JSON.stringify(initial)]);
  const [said, say] = useState("");
  const onInput = (/** @type {{ currentTarget: HTMLFormElement }} */ event) => {
    try {
      say(summary?.(readAll(event.currentTarget, fields, initial)) ?? "");
    } catch {
      say("");
    }
  };

  /** @param {string} message of the API's, which names other fields as it calls them */
  const inWords = (message) =>
    message
      .replace("size must be", "must have a length")
      .replace("must not be null", "is required")
      .replace(
        /\b[a-z]+[A-Z]\w*/g,
        (name) => `“${fields.find((field) => field.name === name)?.label ?? spaced(name)}”`,
      );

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

  const strays = faults
    .filter(({ field }) => !fieldAt(field))
    .map(({ field, message }) => `The ${spaced(field)} ${inWords(message)}.`);
  return h(
    `form.${layout}`,
    { ref: element, onSubmit, onInput, "aria-busy": isBusy },
    fields.map((field) => {
      const fault = faults.find((fault) => fieldAt(fault.field) === field);
      const sentence =
        fault && (language === "en" ? `${field.label} ${inWords(fault.message)}.` : t`Please check this field.`);
      return h(Field, { key: field.name, field, initial: initial[field.name], fault: sentence });
    }),
    summary && h("p.wide", { role: "status" }, said),
    failure(faults.length ? strays.join(" ") : error ? messageOf(error) : ""),
    h("div.row.buttons", h(`button.${look}`, verb), beside),
  );
}

/** @param {string} name as in "variants[0].taxCategory" */
const spaced = (name) => name.replace(/.*\.|\[\d+]/g, "").replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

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

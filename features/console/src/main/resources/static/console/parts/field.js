/** One field of a form. The browser holds what is typed, so no redraw can change it. */
import { h, useId } from "../lib/preact.js";
import { shop } from "../lib/shop.js";
import { KINDS } from "./kinds.js";

/**
 * @typedef {object} FieldSpec
 * @property {string} name as the API calls it
 * @property {string} label
 * @property {keyof typeof KINDS} [kind]
 * @property {[value: string, label: string][]} [choices] makes it a select
 * @property {boolean} [required]
 * @property {string} [hint]
 * @property {import("../lib/preact.js").Attributes} [attributes]
 */

/** @type {(field: FieldSpec) => import("./kinds.js").Kind} */
const kindOf = ({ kind = "text" }) => KINDS[kind];

/** @type {(field: FieldSpec, value: unknown) => string} */
const textOf = (field, value) => (value === null || value === undefined ? "" : (kindOf(field).show ?? String)(value));

/** @param {{ field: FieldSpec, initial: unknown, fault?: string }} props */
export function Field({ field, initial, fault }) {
  const { name, label, kind, choices, required, hint } = field;
  const { tag = "input", attributes } = kindOf(field);
  const id = useId();
  const note = fault ?? hint;
  const text = textOf(field, initial);
  const common = { id, name, required, "aria-invalid": Boolean(fault), "aria-describedby": note && `${id}-note` };
  const start = kind === "checkbox" ? { defaultChecked: Boolean(initial) } : { defaultValue: text };
  return h(
    kind === "checkbox" ? "div.field.check" : tag === "textarea" ? "div.field.wide" : "div.field",
    h("label", { for: id }, kind === "money" ? `${label} (${shop.currency})` : label),
    choices
      ? h(
          "select",
          common,
          choices.map(([value, label]) => h("option", { value, defaultSelected: value === text }, label)),
        )
      : h(tag, { ...common, ...start, ...attributes, ...field.attributes }),
    note && h(fault ? "small.failure" : "small.muted", { id: `${id}-note`, role: fault ? "alert" : undefined }, note),
  );
}

/**
 * An empty field is null. An untouched one keeps its value exactly, such as the seconds of a time.
 *
 * @type {(field: FieldSpec, control: HTMLInputElement, initial: unknown) => unknown}
 */
export function readField(field, control, initial) {
  if (field.kind === "checkbox") return control.checked;
  if (field.kind === "file") return control.files?.[0];
  const text = field.kind === "password" ? control.value : control.value.trim();
  if (text === "") return null;
  return text === textOf(field, initial) ? initial : (kindOf(field).read ?? String)(text);
}

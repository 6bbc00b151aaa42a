import { number } from "../lib/format.js";
import { t } from "../lib/language.js";
import { h } from "../lib/preact.js";

/** @import { Attributes, Child } from "../lib/preact.js" */

const MAX = 1_000_000;

export const NOT_A_QUANTITY = t`Enter a whole number from 1 to ${number(MAX)}.`;

/** @param {number} value */
export const isQuantity = (value) => Number.isInteger(value) && value >= 1 && value <= MAX;

/** @type {(text: string, onType: (text: string) => void, attributes: Attributes) => Child} */
export const quantityInput = (text, onType, attributes) =>
  h("input.quantity", {
    type: "number",
    min: 1,
    max: MAX,
    value: text,
    onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ event) => onType(event.currentTarget.value),
    ...attributes,
  });

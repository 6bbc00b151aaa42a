/** The kinds of value that a form can hold: how each is typed in, and what the API gets. */
import { fromDecimal, toDecimal } from "../lib/money.js";

/**
 * @typedef {object} Kind
 * @property {"input" | "textarea"} [tag]
 * @property {import("../lib/preact.js").Attributes} [attributes]
 * @property {(value: any) => string} [show]
 * @property {(text: string) => unknown} [read] throws the rest of a sentence that begins with the field's label
 */

/** @param {string} text */
const linesOf = (text) => text.split(/\s*\n\s*/).filter(Boolean);

/** @type {(text: string, example: string) => [string, string][]} */
const pairsOf = (text, example) =>
  linesOf(text).map((line) => {
    const [, left, right] = /^(.+?)\s*:\s*(.+)$/.exec(line) ?? [];
    if (!left) throw new Error(`must have lines such as “${example}”, not “${line}”`);
    return [left, right];
  });

/**
 * Grams are whole, so a point or a comma can only part the thousands.
 *
 * @param {string} text
 */
function gramsOf(text) {
  if (!/^(\d+|\d{1,3}([., ]\d{3})+)$/.test(text)) throw new Error(`must give whole grams, such as 2000, not “${text}”`);
  return Number(text.replace(/\D/g, ""));
}

/** @param {string} time */
function localTime(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @satisfies {Record<string, Kind>} */
export const KINDS = {
  text: {},
  email: { attributes: { type: "email" } },
  url: { attributes: { type: "url" } },
  password: { attributes: { type: "password" } },
  checkbox: { attributes: { type: "checkbox" } },
  file: { attributes: { type: "file" } },
  paragraphs: { tag: "textarea" },
  whole: { attributes: { type: "number" }, read: Number },
  percent: { attributes: { type: "number", step: "any", min: 0, max: 100 }, read: Number },
  money: { attributes: { inputMode: "decimal" }, show: toDecimal, read: fromDecimal },
  time: {
    attributes: { type: "datetime-local", max: "9999-12-31T23:59" },
    show: localTime,
    read: (text) => new Date(text).toISOString(),
  },
  lines: { tag: "textarea", show: (values) => values.join("\n"), read: linesOf },
  options: {
    tag: "textarea",
    show: (options) =>
      Object.entries(options)
        .map((option) => option.join(": "))
        .join("\n"),
    read: (text) => Object.fromEntries(pairsOf(text, "Size: M")),
  },
  bands: {
    tag: "textarea",
    show: (/** @type {{ overGrams: number, price: number }[]} */ bands) =>
      bands.map(({ overGrams, price }) => `${overGrams}: ${toDecimal(price)}`).join("\n"),
    read: (text) =>
      pairsOf(text, `2000: ${toDecimal(890)}`).map(([grams, price]) => ({
        overGrams: gramsOf(grams),
        price: fromDecimal(price),
      })),
  },
};

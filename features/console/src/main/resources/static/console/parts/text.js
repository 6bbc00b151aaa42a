/** The small things that all pages show. */
import { duration, number } from "../lib/format.js";
import { h, useEffect, useState } from "../lib/preact.js";
import { shop } from "../lib/shop.js";
import { millisUntil, useRepeat } from "../lib/time.js";

/**
 * @import { Child } from "../lib/preact.js"
 * @typedef {"good" | "warning" | "bad" | "plain"} Tone
 */

/** @type {(href: string, label: Child) => Child} */
export const link = (href, label) => h("a", { href }, label);

/** @type {(href: string, label: string) => Child} */
export const buttonLink = (href, label) => h("a.button", { href }, label);

/** @type {(label: string, tone: Tone) => Child} */
export const badge = (label, tone) => h(`span.badge.${tone}`, label);

/** @type {(message: Child) => Child} */
export const failure = (message) => message && h("p.failure", { role: "alert" }, message);

/** @param {Record<string, number>} values by their labels */
export const figures = (values) =>
  h(
    "dl.figures",
    Object.entries(values).map(([label, value]) => h("div", h("dt", label), h("dd", number(value)))),
  );

/** @param {Record<string, Child>} values by their labels. Empty ones are left out */
export const facts = (values) =>
  h(
    "dl.facts",
    Object.entries(values).map(([label, value]) => value && h("div", h("dt", label), h("dd", value))),
  );

/** @param {{ text: string }} props */
function Heading({ text }) {
  useEffect(() => {
    document.title = `${text} · ${shop.name}`;
  }, [text]);
  return h("h1", text);
}

/** @param {string} text also names the tab */
export const heading = (text) => h(Heading, { text });

/** @type {(text: string, ...beside: Child[]) => Child} */
export const title = (text, ...beside) => h("div.title", heading(text), h("div.row", ...beside));

/** @param {{ to: string }} props */
function Countdown({ to }) {
  const [, redraw] = useState({});
  useRepeat(250, () => redraw({}));
  return h("span.countdown", { role: "timer" }, duration(millisUntil(to)));
}

/** @param {string} to a time on the shop's clock */
export const countdown = (to) => h(Countdown, { to });

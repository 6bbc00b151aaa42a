import { h, useLayoutEffect, useRef } from "../lib/preact.js";

/**
 * Shows the HTML of a description or a page. The shop has cleaned it, and the browser's setHTML cleans it again, which is
 * why the Content-Security-Policy lets it through.
 */

/** @typedef {HTMLElement & { setHTML?: (html: string, options: { sanitizer: object }) => void }} Holder */

/** The default sanitizer would drop pictures too. Scripts, frames and handlers go under any. */
const SANITIZER = { removeAttributes: ["style", "class", "id"] };

/** @type {Record<string, string>} All that the shop's cleaner writes. */
const ENTITIES = { amp: "&", lt: "<", gt: ">", nbsp: " " };

/** @param {string} html */
const plainText = (html) =>
  html
    .replace(/<(br|\/tr|\/li)>/g, "\n")
    .replace(/<\/(p|div|h\d)>/g, "\n\n")
    .replace(/<([^>"]|"[^"]*")*>/g, "")
    .replace(/&(amp|lt|gt|nbsp);/g, (_, name) => ENTITIES[name]);

/** @param {{ html: string }} props */
function RichText({ html }) {
  const holder = useRef(/** @type {?Holder} */ (null));
  useLayoutEffect(() => holder.current?.setHTML?.(html, { sanitizer: SANITIZER }), [html]);
  return "setHTML" in Element.prototype
    ? h("div.description", { ref: holder })
    : h("p.description.plain", plainText(html));
}

/** @param {string} html */
export const richText = (html) => h(RichText, { html });

/** @param {import("../lib/types.js").Product} product */
export const description = ({ description, descriptionHtml }) =>
  descriptionHtml ? richText(descriptionHtml) : description && h("p.description.plain", description);

/**
 * The one place where a string becomes markup. The shop has cleaned it, and setHTML cleans it again, which is why the
 * Content-Security-Policy lets it through. A browser without setHTML gets the plain text.
 */
import { h, useLayoutEffect, useRef } from "../lib/preact.js";

/** @typedef {{ setHTML: (html: string, options: { sanitizer: object }) => void }} SafeElement */

/** The default sanitizer would drop pictures too. Scripts, frames and handlers go under any. */
const SANITIZER = { removeAttributes: ["style", "class", "id"] };

/** @param {{ html: string }} props */
function RichText({ html }) {
  const holder = useRef(/** @type {?SafeElement} */ (null));
  useLayoutEffect(() => holder.current?.setHTML(html, { sanitizer: SANITIZER }), [html]);
  return h("div.description", { ref: holder });
}

/** @param {import("../lib/types.js").Product} product */
export function description({ description, descriptionHtml }) {
  if (descriptionHtml && "setHTML" in Element.prototype) return h(RichText, { html: descriptionHtml });
  return description && h("p.description.plain", description);
}

/** A passing note at the foot of the window. */
import { h } from "../lib/preact.js";
import { store } from "../lib/store.js";

/** @import { Child } from "../lib/preact.js" */

const SHOWN_MILLIS = 6000;
const shown = store(/** @type {?Child[]} */ (null));

/** @param {...Child} content */
export function toast(...content) {
  shown.set(content);
  setTimeout(() => shown.get() === content && shown.set(null), SHOWN_MILLIS);
}

export function Toast() {
  const content = shown.use();
  return h("div", { id: "toast", role: "status" }, content && h("p", content));
}

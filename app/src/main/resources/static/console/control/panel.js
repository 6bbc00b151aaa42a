/** The cards of the control room. */
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { repeat } from "../lib/time.js";
import { loading, messageOf } from "../lib/widgets.js";

/** @import { Child } from "../lib/dom.js" */

const REFRESH_MILLIS = 3000;

/** @type {(title: string, control: Child, ...content: Child[]) => HTMLElement} */
export function panel(title, control, ...content) {
  return h("section.card.panel", { ariaLabel: title }, h("div.heading", h("h2", title), control), content);
}

/**
 * Content that stays current until the signal aborts. It is replaced only when it differs, to keep the focus.
 *
 * @type {(load: () => Promise<Node>, signal: AbortSignal) => { element: HTMLElement, refresh: () => Promise<void> }}
 */
export function live(load, signal) {
  const element = h("div", loading());

  async function refresh() {
    const content = await load().catch((error) => h("div.state", h("p.failure", messageOf(error))));
    if (!content.isEqualNode(element.firstChild)) element.replaceChildren(content);
  }

  repeat(REFRESH_MILLIS, signal, refresh);
  return { element, refresh };
}

/** @param {Record<string, number>} values by their labels */
export function figures(values) {
  return h(
    "dl.figures",
    Object.entries(values).map(([label, value]) => h("div", h("dt", label), h("dd", number(value)))),
  );
}

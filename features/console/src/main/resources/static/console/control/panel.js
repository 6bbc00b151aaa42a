import { h } from "../lib/preact.js";

/** @import { Child } from "../lib/preact.js" */

export const REFRESH_MILLIS = 3000;

/**
 * A card of the control room, a third of its width unless `size` says more.
 *
 * @type {(head: { title: string, control?: Child, size?: "half" | "full" }, ...content: Child[]) => Child}
 */
export const panel = ({ title, control, size }, ...content) =>
  h(
    `section.card.panel.${size ?? "third"}`,
    { "aria-label": title },
    h("div.heading", h("h2", title), control),
    ...content,
  );

/** The controls and the empty, loading and error states that all pages share. */
import { h, required } from "./dom.js";

/** @import { Child } from "./dom.js" */

const TOAST_MILLIS = 6000;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(href: string, label: string) => HTMLElement} */
export const link = (href, label) => h("a.button", { href }, label);

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => h("label.field", h("span", label), control);

/** @type {(label: string, tone: "good" | "warning" | "bad" | "plain") => HTMLElement} */
export const badge = (label, tone) => h(`span.badge.${tone}`, label);

/** @type {(message: string, action?: Child) => HTMLElement} */
export const empty = (message, action) => h("div.state", h("p", message), action);

export const loading = () => h("div.state.loading", { role: "status" }, "Loading…");

/** @type {(message: string, action?: Child) => void} */
export function toast(message, action) {
  const note = h("p", message, action);
  required("#toast").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MILLIS);
}

/**
 * Runs one action at a time for a control, and reports its failure. A disabled control would lose the keyboard's focus.
 *
 * @type {(control: HTMLElement, action: () => unknown, report?: (message: string) => void) => Promise<void>}
 */
export async function whileBusy(control, action, report = toast) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  try {
    await action();
  } catch (error) {
    report(messageOf(error));
  } finally {
    control.ariaBusy = null;
  }
}

/** @type {(label: string, action: () => unknown, properties?: Record<string, unknown>) => HTMLElement} */
export function button(label, action, properties = {}) {
  const control = h("button", { type: "button", onclick: () => whileBusy(control, action), ...properties }, label);
  return control;
}

/**
 * A form that shows its action's failure at its foot.
 *
 * @type {(name: string, action: () => unknown, ...children: Child[]) => HTMLElement}
 */
export function form(name, action, ...children) {
  const failure = h("p.failure", { role: "alert" });
  const element = h(`form.${name}`, children, failure);
  element.onsubmit = (event) => {
    event.preventDefault();
    failure.textContent = "";
    whileBusy(element, action, (message) => (failure.textContent = message));
  };
  return element;
}

/**
 * Shows that content is loading, and then the content, or the failure with a way to try again.
 *
 * @type {(target: HTMLElement, load: () => Promise<Node>, signal?: AbortSignal) => Promise<void>}
 */
export async function fill(target, load, signal) {
  target.replaceChildren(loading());
  const content = await load().catch((error) =>
    h(
      "div.state",
      h("p.failure", { role: "alert" }, messageOf(error)),
      button("Try again", () => fill(target, load, signal)),
    ),
  );
  if (!signal?.aborted) target.replaceChildren(content);
}

/**
 * Preact, which index.html loads as globals. Its hooks as a module would need an import map, and that is an inline
 * script, which the Content-Security-Policy forbids.
 *
 * @typedef {import("preact").ComponentChildren} Child
 * @typedef {import("preact").JSX.AllHTMLAttributes<any> & import("preact").JSX.SVGAttributes<any>
 *   & import("preact").ClassAttributes<any> & { "data-label"?: string, defaultSelected?: boolean }} Attributes
 */

/** @type {{ preact: typeof import("preact"), preactHooks: typeof import("preact/hooks") }} */
const { preact, preactHooks } = /** @type {any} */ (globalThis);

export const { render } = preact;
export const { useEffect, useId, useLayoutEffect, useRef, useState } = preactHooks;

/**
 * Describes an element, by its tag and classes as in "p.muted", or a component. Attributes are optional, and strings
 * only ever become text.
 *
 * @type {{
 *   (selector: string, first?: Attributes | Child, ...children: Child[]): Child,
 *   <P>(component: (props: P) => Child, props: NoInfer<P> & { key?: string }): Child
 * }}
 */
export const h = (/** @type {any} */ type, /** @type {any[]} */ ...parts) => {
  const props = parts[0]?.constructor === Object ? parts.shift() : {};
  if (typeof type !== "string") return preact.h(type, props);
  const [tag, ...classes] = type.split(".");
  return preact.h(tag, { class: classes.join(" ") || undefined, ...props }, ...parts);
};

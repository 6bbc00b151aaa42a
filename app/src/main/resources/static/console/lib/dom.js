/** Builds elements. Strings only ever become text nodes, so users' text stays text. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {string} selector a tag and its classes, as in "p.muted"
 * @param {...(Child | Child[] | Record<string, unknown>)} parts children, and objects of DOM properties
 * @returns {HTMLElement}
 */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const part of parts.flat()) {
    if (part instanceof Node || typeof part === "string") element.append(part);
    else if (part) Object.assign(element, part);
  }
  return element;
}

/** @type {(properties: Partial<HTMLInputElement>) => HTMLInputElement} */
export function input(properties) {
  const element = document.createElement("input");
  Object.assign(element, properties);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Node} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

/**
 * @param {string} selector of an element in index.html
 * @returns {HTMLElement}
 */
export function required(selector) {
  const element = document.querySelector(selector);
  if (element instanceof HTMLElement) return element;
  throw new Error(`The page has no ${selector}`);
}

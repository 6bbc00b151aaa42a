/** Values that several components share. */
import { useLayoutEffect, useState } from "./preact.js";

/**
 * @template T
 * @typedef {object} Store
 * @property {() => T} get
 * @property {(value: T) => void} set
 * @property {() => T} use a hook, which also draws its component again after each change
 */

/** @type {<T>(initial: T, onChange?: (value: T) => void) => Store<T>} */
export function store(initial, onChange) {
  /** @type {Set<() => void>} */
  const listeners = new Set();
  let value = initial;
  return {
    get: () => value,
    set(next) {
      value = next;
      onChange?.(next);
      listeners.forEach((listener) => listener());
    },
    use() {
      const [, redraw] = useState({});
      useLayoutEffect(() => {
        const listener = () => redraw({});
        listeners.add(listener);
        return () => void listeners.delete(listener);
      }, []);
      return value;
    },
  };
}

/**
 * A store that outlives a reload, and belongs to its tab.
 *
 * @type {<T>(name: string, initial: T) => Store<T>}
 */
export function tabStore(name, initial) {
  const key = `hotcart.${name}`;
  const saved = JSON.parse(sessionStorage.getItem(key) ?? "null");
  return store(saved ?? initial, (value) => sessionStorage.setItem(key, JSON.stringify(value)));
}

/** Reads data for a component, and keeps it current. */
import { useLayoutEffect, useRef, useState } from "./preact.js";
import { useRepeat } from "./time.js";

/**
 * @template T
 * @typedef {object} Loaded
 * @property {T} [data] what was read for the present key. It stays while it is read again, and if that fails
 * @property {T} [previous] what was read last, for whichever key
 * @property {unknown} [error] of the last reading
 * @property {() => Promise<void>} reload
 * @property {(data: T) => void} set takes the answer to a change, which is newer than any reading under way
 */

/**
 * @template T
 * @param {string} key names what `load` reads. A new key starts a new reading
 * @param {() => Promise<T>} load
 * @param {number | false} [refreshMillis]
 * @returns {Loaded<T>}
 */
export function useLoad(key, load, refreshMillis = false) {
  const [state, setState] = useState(/** @type {{ key?: string, data?: T, error?: unknown }} */ ({}));
  const latest = useRef({ key, load });
  const turns = useRef({ taken: 0, shown: 0 }).current;
  latest.current = { key, load };
  const previous = useRef(state.data);
  if (state.data !== undefined) previous.current = state.data;

  /** @type {(turn: number, key: string, outcome: { data?: T, error: unknown }) => void} */
  function show(turn, key, outcome) {
    // Answers can overtake each other.
    if (turn < turns.shown) return;
    turns.shown = turn;
    setState((old) => ({ ...(old.key === key && old), ...outcome, key }));
  }

  async function reload() {
    const { key, load } = latest.current;
    const turn = ++turns.taken;
    try {
      show(turn, key, { data: await load(), error: undefined });
    } catch (error) {
      show(turn, key, { error });
    }
  }

  useLayoutEffect(() => void reload(), [key]);
  useRepeat(refreshMillis, reload);
  return {
    ...(state.key === key && state),
    previous: previous.current,
    reload,
    set: (data) => show(++turns.taken, key, { data, error: undefined }),
  };
}

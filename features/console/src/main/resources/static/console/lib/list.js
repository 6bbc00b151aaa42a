/** A list from the API, of as many pages as the user has asked for. */
import { api, withQuery } from "./api.js";
import { useLoad } from "./load.js";
import { useEffect, useRef } from "./preact.js";
import { store } from "./store.js";

/** @import { Page } from "./types.js" */

const askedAgain = store({});

/** Reads every list on the page again. */
export const reloadLists = () => askedAgain.set({});

/**
 * @template T
 * @typedef {import("./load.js").Loaded<Page<T> & { pages: number }> & { more: () => Promise<void> }} List
 */

/**
 * @param {string} path
 * @param {import("./api.js").Query} [query]
 * @param {{ refreshMillis?: number | false, pages?: number }} [options] `pages` is how many to begin with
 * @returns {List<any>}
 */
export function useList(path, query = {}, { refreshMillis, pages = 1 } = {}) {
  const key = withQuery(path, query);
  const wanted = useRef({ key, pages });
  if (wanted.current.key !== key) wanted.current = { key, pages };

  /** @param {Page<unknown> & { pages: number }} list */
  async function fill(list = { items: [], nextCursor: null, pages: 0 }) {
    do {
      const { items, nextCursor } = await api.get(path, { ...query, cursor: list.nextCursor });
      list = { items: [...list.items, ...items], nextCursor, pages: list.pages + 1 };
    } while (list.nextCursor && list.pages < wanted.current.pages);
    return list;
  }

  const list = useLoad(key, fill, refreshMillis);
  const asked = askedAgain.use();
  const askedAtFirst = useRef(asked).current;
  useEffect(() => void (asked !== askedAtFirst && list.reload()), [asked]);

  async function more() {
    wanted.current.pages = (list.data?.pages ?? 0) + 1;
    const longer = await fill(list.data);
    if (wanted.current.key === key) list.set(longer);
  }

  return { ...list, more };
}

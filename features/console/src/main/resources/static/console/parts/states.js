/** What stands in for content that is empty, on its way or out of reach. */
import { t } from "../lib/language.js";
import { h } from "../lib/preact.js";
import { messageOf } from "../lib/problem.js";
import { button } from "./button.js";
import { failure } from "./text.js";

/** @import { Child } from "../lib/preact.js" */

/** @type {(message: string, ...actions: Child[]) => Child} */
export const empty = (message, ...actions) => h("div.state", h("p", message), ...actions);

/** @type {<T>(source: import("../lib/load.js").Loaded<T>, content: (data: T) => Child) => Child} */
export function loaded({ data, error, reload }, content) {
  if (data !== undefined) {
    return [error ? failure(t`This may be out of date. ${messageOf(error)}`) : null, content(data)];
  }
  return error
    ? h("div.state", { key: "failed" }, failure(messageOf(error)), button(t`Try again`, reload))
    : h("div.state.loading", { key: "loading", role: "status" }, t`Loading…`);
}

/** @type {<T>(list: import("../lib/list.js").List<T>, ifEmpty: Child, content: (items: T[]) => Child) => Child} */
export const listed = (list, ifEmpty, content) =>
  loaded(list, ({ items, nextCursor }) =>
    h("div", items.length ? content(items) : ifEmpty, nextCursor && button(t`Show more`, list.more, { look: "more" })),
  );

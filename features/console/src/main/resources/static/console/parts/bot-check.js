/** The shop's bot check, if it has one. Its widget shows only when it needs the visitor's help. */
import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { hasCode } from "../lib/problem.js";

/**
 * @typedef {{ render: (holder: HTMLElement, options: object) => string, remove: (id: string) => void }} Turnstile
 * @typedef {{ siteKey: string, turnstile: Turnstile }} Widget
 */

const PATIENCE_MILLIS = 120_000;

/** @type {?Widget | undefined} */
let widget;

const failed = () => new Error(t`The check that you are not a bot did not work. Try again.`);

/** @returns {Promise<?Widget>} */
async function load() {
  const { siteKey, scriptUrl } = await api
    .get("/bot-check")
    .catch((error) => (hasCode(error, "not-found") ? {} : Promise.reject(error)));
  if (!siteKey) return null;
  await new Promise((onload, reject) =>
    document.head.append(
      Object.assign(document.createElement("script"), {
        src: `${scriptUrl}?render=explicit`,
        onload,
        onerror: () => reject(failed()),
      }),
    ),
  );
  return { siteKey, turnstile: /** @type {any} */ (globalThis).turnstile };
}

/**
 * The options for one call that the check guards. A token works once, so each try needs its own.
 *
 * @returns {Promise<import("../lib/api.js").Options>}
 */
export async function passBotCheck() {
  if (widget === undefined) widget = await load();
  if (!widget) return {};
  const { siteKey, turnstile } = widget;
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { id: "bot-check" }));
  let id = "";
  try {
    const token = await new Promise((callback, reject) => {
      const giveUp = () => reject(failed());
      setTimeout(giveUp, PATIENCE_MILLIS);
      id = turnstile.render(holder, {
        sitekey: siteKey,
        appearance: "interaction-only",
        callback,
        "error-callback": giveUp,
      });
    });
    return { headers: { "Bot-Check-Token": token } };
  } finally {
    turnstile.remove(id);
    holder.remove();
  }
}

/** Files and printable pages from the API. A plain link could not carry the token. */
import { send, withQuery } from "./api.js";
import { saveFile } from "./download.js";

const PATIENCE_MILLIS = 600_000;

/** @param {string} path */
const fetchSlowly = (path) => send("GET", path, { signal: AbortSignal.timeout(PATIENCE_MILLIS) });

/** @type {(name: string, path: string, query?: import("./api.js").Query) => Promise<void>} */
export const download = async (name, path, query = {}) =>
  saveFile(name, await (await fetchSlowly(withQuery(path, query))).blob());

/**
 * Shows it in a new tab, or saves it if the browser allows none.
 *
 * @param {string} path
 */
export async function showDocument(path) {
  // A browser allows a new tab only just after a click.
  const tab = open();
  try {
    const html = await (await fetchSlowly(path)).text();
    if (!tab) return saveFile(`${path.split("/").pop()}.html`, new Blob([html], { type: "text/html" }));
    // The tab inherits the console's policy, which allows no inline style.
    const linked = html.replace(
      /<style>.*?<\/style>/s,
      `<link rel="stylesheet" href="${location.origin}/documents.css">`,
    );
    tab.location.replace(URL.createObjectURL(new Blob([linked], { type: "text/html" })));
  } catch (error) {
    tab?.close();
    throw error;
  }
}

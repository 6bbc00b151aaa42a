/** Reads the customer's server-sent events with fetch, because EventSource cannot send a bearer token. */
import { send } from "../lib/api.js";
import { useEffect } from "../lib/preact.js";
import { sleep } from "../lib/time.js";

const RECONNECT_MILLIS = 2000;

/** @param {() => unknown} onNews is called once for the events that arrive together */
export function useInbox(onNews) {
  useEffect(() => {
    const leaving = new AbortController();
    follow(leaving.signal, onNews);
    return () => leaving.abort();
  }, []);
}

/** @type {(signal: AbortSignal, onNews: () => unknown) => Promise<void>} */
async function follow(signal, onNews) {
  let lastId = "";

  async function read() {
    const { body } = await send("GET", "/me/events", { headers: { "Last-Event-ID": lastId }, signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
      const events = (unfinished + chunk.value).split("\n\n");
      unfinished = events.pop() ?? "";
      events.forEach((event) => (lastId = /^id: (.*)$/m.exec(event)?.[1] ?? lastId));
      if (events.some((event) => /^data:/m.test(event))) await onNews();
    }
  }

  while (!signal.aborted) {
    await read().catch((error) => signal.aborted || console.warn(error));
    await sleep(RECONNECT_MILLIS);
  }
}

/** Reads the customer's server-sent events with fetch, because EventSource cannot send a bearer token. */
import { send } from "../lib/api.js";
import { repeat } from "../lib/time.js";

const RECONNECT_MILLIS = 2000;

/**
 * @param {AbortSignal} signal
 * @param {(notice: { type: string, orderId?: string }) => void} onNotice
 */
export function followInbox(signal, onNotice) {
  let lastId = "";

  async function read() {
    const { body } = await send("GET", "/me/events", { headers: { "Last-Event-ID": lastId }, signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
      const events = (unfinished + chunk.value).split("\n\n");
      unfinished = events.pop() ?? "";
      for (const event of events) {
        lastId = /^id: (.*)$/m.exec(event)?.[1] ?? lastId;
        const data = /^data: (.*)$/m.exec(event)?.[1];
        if (data) onNotice(JSON.parse(data));
      }
    }
  }

  repeat(RECONNECT_MILLIS, signal, () => read().catch((error) => signal.aborted || console.warn(error)));
}

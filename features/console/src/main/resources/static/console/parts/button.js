import { h, useRef, useState } from "../lib/preact.js";
import { messageOf } from "../lib/problem.js";
import { toast } from "./toast.js";

/**
 * Runs one action at a time. A busy control is only marked, because a disabled one would lose the keyboard's focus.
 *
 * @returns {[true | undefined, (action: () => unknown) => Promise<void>]}
 */
export function useBusy() {
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);

  /** @param {() => unknown} action */
  async function run(action) {
    if (isRunning.current) return;
    setBusy((isRunning.current = true));
    try {
      await action();
    } catch (error) {
      toast(messageOf(error));
    } finally {
      setBusy((isRunning.current = false));
    }
  }

  return [isBusy || undefined, run];
}

/** @typedef {{ look?: "primary" | "danger" | "more", about?: string }} Options `about` tells like buttons apart */

/** @param {Options & { label: string, action: () => unknown }} props */
function Button({ label, action, look, about }) {
  const [isBusy, run] = useBusy();
  const name = about && `${label}: ${about}`;
  return h(
    "button",
    { type: "button", class: look, "aria-label": name, "aria-busy": isBusy, onClick: () => run(action) },
    label,
  );
}

/** @type {(label: string, action: () => unknown, options?: Options) => import("../lib/preact.js").Child} */
export const button = (label, action, options) => h(Button, { label, action, ...options });

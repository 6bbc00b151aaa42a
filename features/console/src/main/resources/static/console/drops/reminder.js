import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { button } from "../parts/button.js";

/** @param {{ drop: import("../lib/types.js").Drop }} props */
export function Reminder({ drop }) {
  const path = `/drops/${drop.id}/reminder`;
  /** @type {import("../lib/load.js").Loaded<{ wanted: boolean }>} */
  const reminder = useLoad(path, () => api.get(path));
  if (!reminder.data) return null;
  return reminder.data.wanted
    ? h(
        "p.row",
        t`We will mail you before the start.`,
        button(t`Do not remind me`, () => api.delete(path).then(reminder.reload)),
      )
    : h(
        "p",
        button(t`Remind me by email`, () => api.put(path, {}).then(reminder.reload)),
      );
}

import { api } from "../lib/api.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { messageOf } from "../lib/problem.js";
import { hasPassed, useRepeat } from "../lib/time.js";
import { button } from "../parts/button.js";
import { askFirst } from "../parts/dialog.js";
import { badge, buttonLink, countdown, failure, figures } from "../parts/text.js";
import { ENTRANTS, UNITS, endDraw, lastDraw, letWinnersAct, startDraw } from "./draw.js";
import { panel } from "./panel.js";

const END = { title: "End the draw?", text: "Its product is archived, and its orders stand.", action: endDraw };

export function DrawPanel() {
  const draw = lastDraw.use();
  /** @type {import("../lib/load.js").Loaded<import("../lib/types.js").DropResult | undefined>} */
  const result = useLoad(
    draw?.dropId ?? "",
    async () => (draw ? (await api.get(`/admin/drops/${draw.dropId}/results`)).items[0] : undefined),
    1000,
  );
  useRepeat(draw ? 1500 : false, () => letWinnersAct().catch(console.warn));
  const { entries = 0, waiting = 0, winners = 0, paid = 0, lapsed = 0 } = result.data ?? {};
  return panel(
    { title: "Draw", size: "half" },
    h(
      "div.stack",
      h("p.muted", `${ENTRANTS} people enter for ${UNITS} units. A winner who cancels makes room for the next.`),
      h(
        "div.row.controls",
        draw
          ? [buttonLink(`/products/${draw.item.productId}`, "Enter it yourself"), askFirst("End the draw", END)]
          : button("Start a draw", startDraw, { look: "primary" }),
      ),
      figures({ Entries: entries, Waiting: waiting, Winners: winners, Paid: paid, Lapsed: lapsed }),
      !draw
        ? h("p.muted", "No draw is running.")
        : h("p", hasPassed(draw.startsAt) ? badge("Drawn", "good") : ["The draw is in ", countdown(draw.startsAt)]),
      failure(result.error ? messageOf(result.error) : ""),
    ),
  );
}

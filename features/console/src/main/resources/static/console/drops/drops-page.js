import { dateTime } from "../lib/format.js";
import { t } from "../lib/language.js";
import { useList } from "../lib/list.js";
import { h } from "../lib/preact.js";
import { empty, listed } from "../parts/states.js";
import { link, title } from "../parts/text.js";
import { artwork } from "../shop/artwork.js";
import { phaseBadge } from "./phase.js";
import { modeName } from "./facts.js";

export function DropsPage() {
  const drops = useList("/drops", {}, { refreshMillis: 10_000 });
  return [
    title(t`Drops`),
    listed(drops, empty(t`No drop is planned yet.`), (items) => h("ul.card.lines", items.map(row))),
  ];
}

/** @param {import("../lib/types.js").Drop} drop */
const row = (drop) =>
  h(
    "li",
    { key: drop.id },
    artwork(drop.name),
    h(
      "div.grow",
      h("h2", link(`/drops/${drop.id}`, drop.name)),
      h("p.muted", `${modeName(drop)} · ${dateTime(drop.startsAt)}`),
    ),
    phaseBadge(drop),
  );

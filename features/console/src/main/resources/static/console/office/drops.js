import { isOver, phaseBadge } from "../drops/phase.js";
import { dropTerms } from "../drops/facts.js";
import { api } from "../lib/api.js";
import { dateTime, number, words } from "../lib/format.js";
import { useList } from "../lib/list.js";
import { useLoad } from "../lib/load.js";
import { h } from "../lib/preact.js";
import { dialogButton } from "../parts/dialog.js";
import { loaded } from "../parts/states.js";
import { listTable } from "../parts/table.js";
import { buttonLink, figures, link, title } from "../parts/text.js";
import { resource } from "./resource.js";

/** @import { Drop, DropResult } from "../lib/types.js" */

const REFRESH_MILLIS = 2000;

/** @type {import("../parts/field.js").FieldSpec[]} */
const FIELDS = [
  { name: "name", label: "Name", required: true },
  {
    name: "mode",
    label: "Who gets the units",
    choices: [
      ["line", "A line: turns in a random order"],
      ["draw", "Winners of a draw"],
      ["open", "Open: the first to order"],
    ],
    hint: "In an open drop, scripts can take every unit before a person has pressed the button",
  },
  {
    name: "skus",
    label: "SKUs",
    kind: "lines",
    required: true,
    hint: "One a line. They are held back until the start",
  },
  { name: "startsAt", label: "Start", kind: "time", required: true },
  { name: "endsAt", label: "End", kind: "time", required: true },
  { name: "limitPerCustomer", label: "Units per person", kind: "whole", required: true },
  { name: "turnSeconds", label: "Seconds for a turn", kind: "whole", hint: "In a line. 300 unless given" },
  { name: "payWithinSeconds", label: "Seconds to pay", kind: "whole" },
  { name: "accountsCreatedBefore", label: "Only accounts from before", kind: "time" },

  { name: "invitedOnly", label: "Only invited addresses", kind: "checkbox", hint: "Give the list on the drop's page" },
];

export const Drops = () =>
  resource({
    heading: "Drops",
    noun: "drop",
    path: "/admin/drops",
    nameOf: (/** @type {Drop} */ { name }) => name,
    columns: {
      Drop: ({ id, name }) => link(`/office/drops/${id}`, name),
      Kind: ({ mode }) => words(mode),
      Starts: ({ startsAt }) => dateTime(startsAt),
      Entries: ({ entries }) => (entries === undefined ? "–" : number(entries)),
      Status: phaseBadge,
    },
    fields: FIELDS,
    defaults: { mode: "line", limitPerCustomer: 1 },
    editable: FIELDS,
    removal: {
      label: "End",
      text: "Its orders stand, and its SKUs sell as usual.",
      unless: isOver,
    },
  });

/** @type {import("../routes.js").Page} */
export function DropDetails({ id }) {
  /** @type {import("../lib/load.js").Loaded<Drop>} */
  const drop = useLoad(id, () => api.get(`/admin/drops/${id}`), REFRESH_MILLIS);
  /** @type {import("../lib/list.js").List<DropResult>} */
  const results = useList(`/admin/drops/${id}/results`, { limit: "100" }, { refreshMillis: REFRESH_MILLIS });
  return loaded(drop, (drop) => [
    title(
      drop.name,
      phaseBadge(drop),
      drop.invitedOnly && invite(drop),
      buttonLink(`/drops/${id}`, "View in the shop"),
    ),
    h(
      "div.stack",
      drop.invitedOnly && h("p", { role: "status" }, `People invited: ${number(drop.invitations ?? 0)}`),
      drop.mode === "line" && h(LineFigures, { id }),
      listTable(results, "There are no figures yet.", {
        SKU: ({ sku }) => sku,
        Entries: ({ entries }) => number(entries),
        Waiting: ({ waiting }) => number(waiting),
        Winners: ({ winners }) => number(winners),
        Paid: ({ paid }) => number(paid),
        Lapsed: ({ lapsed }) => number(lapsed),
      }),
      dropTerms(drop),
    ),
  ]);
}

/** @param {{ id: string }} props */
function LineFigures({ id }) {
  const line = useLoad(id, () => api.get(`/drops/${id}/line`), REFRESH_MILLIS).data;
  return line && figures({ "Now serving": line.serving, "Units left": line.unitsLeft });
}

/** @param {Drop} drop */
const invite = ({ id }) =>
  dialogButton("Invite", {
    title: "Invite people",
    text: "This replaces the list. The shop mails no one: tell them yourself.",
    fields: [
      { name: "emails", label: "Email addresses", kind: "lines", hint: "One a line" },
      { name: "file", label: "Or a CSV file", kind: "file", hint: "With a column named Email" },
    ],
    verb: "Save the list",
    action({ emails, file }) {
      if (!file === !emails) throw new Error("Type addresses, or choose a file.");
      return api.put(
        `/admin/drops/${id}/invitations`,
        file ?? { emails },
        file && { headers: { "Content-Type": "text/csv" } },
      );
    },
  });

import { api } from "../lib/api.js";
import { dateTime, number } from "../lib/format.js";
import { useList } from "../lib/list.js";
import { useLoad } from "../lib/load.js";
import { h, useState } from "../lib/preact.js";
import { button } from "../parts/button.js";
import { listTable } from "../parts/table.js";
import { badge, facts, link, title } from "../parts/text.js";
import { filter } from "./filter.js";
import { resource } from "./resource.js";

/**
 * @typedef {{ id: string, url: string, types: string[], lastError?: string, secret?: string }} Webhook
 * @typedef {{ id: string, eventId: string, type: string, state: "PENDING" | "DELIVERED" | "FAILED", createdAt: string,
 *   dueAt: ?string, attempts: number, attemptedAt: ?string, status: ?number, error: ?string }} Delivery
 */

/** @type {Record<Delivery["state"], [string, import("../parts/text.js").Tone]>} */
const STATES = { PENDING: ["Waiting", "warning"], DELIVERED: ["Delivered", "good"], FAILED: ["Given up", "bad"] };

/** @type {import("../parts/field.js").FieldSpec[]} */
const FIELDS = [
  { name: "url", label: "URL", required: true, hint: "A public address that begins with https://" },
  {
    name: "types",
    label: "Events",
    kind: "lines",
    required: true,
    hint: "One a line, as in order.paid. Or order.* for all that begin so, or * for all",
  },
];

export function Webhooks() {
  const [made, setMade] = useState(/** @type {?Webhook} */ (null));
  const types = useList("/admin/event-types");
  const secret =
    made &&
    h(
      "div.card.stack.filter",
      h("p", `Copy the signing secret of ${made.url} now. It is shown only this once.`),
      h("code", made.secret),
    );
  return resource({
    heading: "Webhooks",
    noun: "webhook",
    path: "/admin/webhooks",
    above: [
      h("div", { role: "status" }, secret),
      h("details.filter", h("summary", "All types of event"), h("p", types.data?.items.join(", "))),
    ],
    nameOf: (/** @type {Webhook} */ { url }) => url,
    columns: {
      Webhook: ({ id, url }) => link(`/office/webhooks/${id}`, url),
      Events: ({ types }) => types.join(", "),
      Status: ({ lastError }) =>
        lastError ? [badge("Failing", "bad"), h("small.muted", lastError)] : badge("No failure", "plain"),
    },
    fields: FIELDS,
    editable: FIELDS,
    removal: { label: "Delete", text: "The events that wait for it are not sent." },
    onCreated: setMade,
  });
}

/** @type {import("../routes.js").Page} */
export function WebhookDeliveries({ id, query: { state } }) {
  const path = `/admin/webhooks/${id}`;
  /** @type {import("../lib/load.js").Loaded<Webhook>} */
  const { data: webhook } = useLoad(path, () => api.get(path));
  /** @type {import("../lib/list.js").List<Delivery>} */
  const deliveries = useList(`${path}/deliveries`, { state }, { refreshMillis: 2000 });
  const post = (/** @type {string} */ below) => () => api.post(`${path}/deliveries/${below}`).then(deliveries.reload);

  return [
    title("Deliveries", button("Send all failed again", post("retry"))),
    webhook && h("div.filter", facts({ Webhook: webhook.url, Events: webhook.types.join(", ") })),
    filter({
      name: "state",
      label: "Status",
      choices: [
        ["", "Any"],
        ...Object.entries(STATES).map(([value, [label]]) => /** @type {[string, string]} */ ([value, label])),
      ],
    }),
    listTable(deliveries, "No delivery matches.", {
      Event: ({ type, eventId }) => [type, h("small.muted", eventId)],
      When: ({ createdAt }) => dateTime(createdAt),
      Status: ({ state, dueAt }) => [badge(...STATES[state]), dueAt && h("small.muted", `Due ${dateTime(dueAt)}`)],
      Attempts: ({ attempts }) => number(attempts),
      "Last result": ({ attemptedAt, status, error }) =>
        attemptedAt && [error ?? `Answered ${status}`, h("small.muted", dateTime(attemptedAt))],
      Actions: ({ id, eventId }) => button("Send again", post(`${id}/retry`), { about: `event ${eventId}` }),
    }),
  ];
}

/** What may need an operator: the audit, refunds that are due, and dead letters. */
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { dateTime, money, words } from "../lib/format.js";
import { badge, button, empty, fill } from "../lib/widgets.js";
import { live, panel } from "./panel.js";

/**
 * @import { Audit, List } from "../lib/types.js"
 * @typedef {{ paymentId: string, amount: number, currency: string, reason: string }} Refund
 * @typedef {{ id: string, consumer: string, error: string, failedAt: string }} DeadLetter
 */

const SHOWN = "5";

/** The audit reads every order, so it runs only when asked. */
export function auditPanel() {
  const result = h("div", empty("Checks all stock and payments in MySQL."));
  const run = () => fill(result, () => api.get("/admin/audit").then(auditResult));
  return panel("Audit", button("Run the audit", run), result);
}

/** @param {Audit} audit */
function auditResult({ ok, violations }) {
  if (ok) return h("div.state", badge("Passed", "good"), h("p", "Every unit and payment is accounted for."));
  return h(
    "ul.entries",
    violations.map(({ subject, detail }) => entry(subject, detail, badge("Violation", "bad"))),
  );
}

/** @param {AbortSignal} signal */
export function refundsPanel(signal) {
  /** @param {Refund} refund */
  const row = ({ paymentId, reason, amount, currency }) =>
    entry(paymentId, words(reason), h("strong", money(amount, currency)));
  const refunds = live(
    async () => list(await api.get("/admin/refunds", { status: "DUE", limit: SHOWN }), row, "No refund is due."),
    signal,
  );
  return panel("Refunds due", null, refunds.element);
}

/** @param {AbortSignal} signal */
export function deadLettersPanel(signal) {
  /** @type {(letter: DeadLetter) => HTMLElement} */
  const row = ({ id, consumer, error, failedAt }) =>
    entry(
      `${consumer} · ${dateTime(failedAt)}`,
      error,
      button("Replay", () => api.post(`/admin/dead-letters/${id}/replay`).then(letters.refresh), { value: id }),
    );
  const letters = live(
    async () => list(await api.get("/admin/dead-letters", { limit: SHOWN }), row, "No event has failed."),
    signal,
  );
  return panel("Dead letters", null, letters.element);
}

/** @type {<T>(page: List<T>, row: (item: T) => HTMLElement, ifEmpty: string) => HTMLElement} */
function list({ items, nextCursor }, row, ifEmpty) {
  if (items.length === 0) return empty(ifEmpty);
  return h("ul.entries", items.map(row), nextCursor ? h("li.muted", "The API lists the rest.") : null);
}

/** @type {(title: string, detail: string, end: HTMLElement) => HTMLElement} */
const entry = (title, detail, end) => h("li", h("div.grow", h("p", title), h("p.muted", detail)), end);

import { api } from "../lib/api.js";
import { number } from "../lib/format.js";
import { t } from "../lib/language.js";
import { useLoad } from "../lib/load.js";
import { h, useRef } from "../lib/preact.js";
import { accountId } from "../lib/session.js";
import { hasPassed, useRepeat } from "../lib/time.js";
import { loginHref } from "../lib/visit.js";
import { passBotCheck } from "../parts/bot-check.js";
import { button } from "../parts/button.js";
import { dialogButton } from "../parts/dialog.js";
import { loaded } from "../parts/states.js";
import { badge, buttonLink, countdown, facts } from "../parts/text.js";
import { readEntry } from "./entry.js";
import { isOver } from "./phase.js";

/**
 * The shopper's place in a line. All who wait poll one public answer, which a proxy can cache. Each reads their own entry
 * only until it has a position, and again once the line has reached it.
 */

/**
 * @import { Child } from "../lib/preact.js"
 * @import { DropTerms, Entry } from "../lib/types.js"
 * @typedef {{ serving: number, unitsLeft: number }} Progress
 * @typedef {ReturnType<typeof useLine>} Line
 */

const POLL_MILLIS = 1000;
/** So that a crowd does not ask for its positions all at once. */
const SPREAD_MILLIS = 10_000;

/** @param {DropTerms} [drop] */
export function useLine(drop) {
  const id = drop?.id ?? "";
  /** @type {import("../lib/load.js").Loaded<?Progress>} */
  const progress = useLoad(
    id,
    async () => (drop ? api.get(`/drops/${id}/line`, {}, { token: "" }) : null),
    Boolean(drop) && !(drop && isOver(drop)) && POLL_MILLIS,
  );
  const entry = useLoad(id, () => readEntry(drop));
  const nextLookAt = useRef(0);

  useRepeat(Boolean(drop) && POLL_MILLIS, () => {
    if (!drop || !entry.data || !hasPassed(drop.startsAt) || ["LOST", "LAPSED"].includes(entry.data.state)) return;
    const { position, state } = entry.data;
    if (position !== undefined && state !== "WON" && (position <= (progress.data?.serving ?? 0) || isOver(drop)))
      return entry.reload();
    if (position !== undefined && state !== "WON") return;
    nextLookAt.current ||= Date.now() + Math.random() * SPREAD_MILLIS;
    if (Date.now() < nextLookAt.current) return;
    nextLookAt.current = 0;
    return entry.reload();
  });
  return { entry, progress: progress.data, hasTurn: entry.data?.state === "TURN" };
}

/** @type {(drop: DropTerms, line: Line) => Child} */
export function lineStatus(drop, { entry: source, progress }) {
  const path = `/drops/${drop.id}/entry`;
  const join = async () => source.set(await api.put(path, {}, await passBotCheck()));
  const leave = dialogButton(t`Leave the line`, {
    title: t`Leave the line?`,
    text: t`Once the line has started, you cannot join it again.`,
    verb: t`Yes, leave the line`,
    look: "danger",
    action: () => api.delete(path).then(source.reload),
  });
  const isGone = progress?.unitsLeft === 0 && hasPassed(drop.startsAt) && !isOver(drop);

  /** @param {?Entry} entry */
  function card(entry) {
    if (!entry && isOver(drop)) return null;
    const isOpen = entry?.state === "WAITING" || entry?.state === "TURN";
    return h(
      "section.card.stack",
      { id: "entry", "aria-label": t`Your place in line` },
      h("p", { role: "status" }, entry ? outcome(entry) : invitation(drop)),
      entry?.turnEndsAt && h("p.announcement", t`Time to order`, " ", countdown(entry.turnEndsAt)),
      (!entry || isOpen) && [
        isGone &&
          h("p", badge(t`All gone`, "bad"), " ", t`Units that go unpaid come back, and go to the next in line.`),
        facts({
          [t`Your position`]: entry?.position && number(entry.position),
          [t`Now serving`]: progress?.serving ? number(progress.serving) : "",
          [t`Units left`]: progress && number(progress.unitsLeft),
        }),
      ],
      h(
        "div.row",
        !entry &&
          (accountId()
            ? button(t`Join the line`, join, { look: "primary" })
            : buttonLink(loginHref(), t`Log in to join`)),
        isOpen && leave,
        entry?.orderId && buttonLink(`/orders/${entry.orderId}`, t`See your order`),
      ),
    );
  }
  return loaded(source, card);
}

/** @param {DropTerms} drop */
const invitation = ({ startsAt }) =>
  hasPassed(startsAt)
    ? t`The line has started. You would join at its end.`
    : t`All who join before the start are put in a random order.`;

/** @param {Entry} entry */
function outcome({ state, position, reason }) {
  switch (state) {
    case "TURN":
      return [badge(t`Your turn`, "good"), " ", t`Choose what you want, and place one order.`];
    case "WON":
      return [badge(t`Ordered`, "good"), " ", t`You have used your turn.`];
    case "LAPSED":
      return [badge(t`Lapsed`, "plain"), " ", t`Your order was cancelled, or not paid in time.`];
    case "LOST":
      return [badge(t`Out of the line`, "plain"), " ", whyOut(reason)];
    default:
      return position
        ? [badge(t`Waiting`, "warning"), " ", t`This page moves on by itself, and we mail you when your turn comes.`]
        : [badge(t`You are in`, "good"), " ", t`Your position shows here soon after the start.`];
  }
}

/** @param {string} [reason] */
function whyOut(reason) {
  if (reason === "withdrawn") return t`You left the line.`;
  return reason === "turn-missed" ? t`Your turn ended with no order.` : t`The drop ended before you could order.`;
}

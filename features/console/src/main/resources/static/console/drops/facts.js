import { dateTime, number, period } from "../lib/format.js";
import { t } from "../lib/language.js";
import { h } from "../lib/preact.js";
import { shop } from "../lib/shop.js";
import { hasPassed } from "../lib/time.js";
import { countdown, facts } from "../parts/text.js";

/** @param {import("../lib/types.js").DropTerms} drop */
export const modeName = ({ mode }) => ({ open: t`First come, first served`, draw: t`A draw`, line: t`A line` })[mode];

/** @param {import("../lib/types.js").Drop} drop */
export const dropTerms = (drop) =>
  h(
    "section.card.stack",
    !hasPassed(drop.startsAt) &&
      !hasPassed(drop.endsAt) &&
      h("p.announcement", t`Starts in `, countdown(drop.startsAt)),
    facts({
      [t`How it works`]:
        drop.mode === "open"
          ? modeName(drop)
          : t`${modeName(drop)}. All who enter before the start have the same chance`,
      [t`Open to`]: drop.invitedOnly && t`Invited addresses only`,
      [t`Starts`]: dateTime(drop.startsAt),
      [t`Ends`]: dateTime(drop.endsAt),
      [t`Limit`]: t`${number(drop.limitPerCustomer)} per person`,
      [t`Time to order`]: drop.turnSeconds && period(drop.turnSeconds),
      [t`Time to pay`]: period(drop.payWithinSeconds ?? shop.payWithinSeconds),

      [t`Account`]: drop.accountsCreatedBefore && t`Must be from before ${dateTime(drop.accountsCreatedBefore)}`,
      [t`Entries`]: drop.entries !== undefined && number(drop.entries),
      [t`The order comes from`]: drop.beaconRound
        ? t`Round ${drop.beaconRound} of drand, which no one knows in advance`
        : drop.seedHash && t`A seed that this shop has chosen, and so knows`,
      [t`Hash of the entries`]: drop.entriesHash && h("code", drop.entriesHash),
      [t`Seed's hash`]: drop.seedHash && h("code", drop.seedHash),
      [t`Seed`]: drop.seed && h("code", drop.seed),
    }),
  );

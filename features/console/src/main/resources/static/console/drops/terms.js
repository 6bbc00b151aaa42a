import { dateTime, number, period } from "../lib/format.js";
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
    !hasPassed(drop.startsAt) && !hasPassed(drop.endsAt) && h("p.announcement", "Starts in ", countdown(drop.startsAt)),
    facts({
      "How it works":
        drop.mode === "open" ? modeName(drop) : t`${modeName(drop)}. All who enter before the start have the same chance`,
 [t`Open to`]: drop.invitedOnly && t`Invited addresses only`,
      Starts: dateTime(drop.startsAt),
      Ends: dateTime(drop.endsAt),
      Limit: `${number(drop.limitPerCustomer)} per person`,
      [t`Time to order`]: drop.turnSeconds && period(drop.turnSeconds),
"Time to pay": period(drop.payWithinSeconds ?? shop.payWithinSeconds),
      "Email address": drop.verifiedEmailOnly && "Must be verified",
      Account: drop.accountsCreatedBefore && `Must be from before ${dateTime(drop.accountsCreatedBefore)}`,
      Entries: drop.entries !== undefined && number(drop.entries),
      [t`The order comes from`]: drop.beaconRound ? t`Round ${drop.beaconRound} of drand, which no one knows in advance` : drop.seedHash && t`A seed that this shop has chosen, and so knows`,
[t`Hash of the entries`]: drop.entriesHash && h("code", drop.entriesHash),
"Seed's hash": drop.seedHash && h("code", drop.seedHash),
      Seed: drop.seed && h("code", drop.seed),
    }),
  );

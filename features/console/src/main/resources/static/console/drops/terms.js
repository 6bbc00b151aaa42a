import { dateTime, number, period } from "../lib/format.js";
import { h } from "../lib/preact.js";
import { shop } from "../lib/shop.js";
import { hasPassed } from "../lib/time.js";
import { countdown, facts } from "../parts/text.js";

/** @param {import("../lib/types.js").Drop} drop */
export const dropTerms = (drop) =>
  h(
    "section.card.stack",
    !hasPassed(drop.startsAt) && !hasPassed(drop.endsAt) && h("p.announcement", "Starts in ", countdown(drop.startsAt)),
    facts({
      "How it works":
        drop.mode === "draw" ? "All who enter before the start have the same chance" : "First come, first served",
      Starts: dateTime(drop.startsAt),
      Ends: dateTime(drop.endsAt),
      Limit: `${number(drop.limitPerCustomer)} per person`,
      "Time to pay": period(drop.payWithinSeconds ?? shop.payWithinSeconds),
      "Email address": drop.verifiedEmailOnly && "Must be verified",
      Account: drop.accountsCreatedBefore && `Must be from before ${dateTime(drop.accountsCreatedBefore)}`,
      Entries: drop.entries !== undefined && number(drop.entries),
      "Seed's hash": drop.seedHash && h("code", drop.seedHash),
      Seed: drop.seed && h("code", drop.seed),
    }),
  );

/** What a shopper should know before ordering a variant: its stock, its limits, and what begins or ends when. */
import { dateTime, number } from "../lib/format.js";
import { t } from "../lib/language.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { badge, countdown, link } from "../parts/text.js";

/**
 * @import { Child } from "../lib/preact.js"
 * @import { Variant } from "../lib/types.js"
 */

const FEW_UNITS = 10;

/** @type {(variant: Variant, available: number) => Child} */
export function announcements({ heldUntil, sale, onSale, drop, regularPrice }, available) {
  const limit = Math.min(
    (sale && (onSale || sale.holdBack) && sale.limitPerCustomer) || Infinity,
    drop?.limitPerCustomer ?? Infinity,
  );
  const opening =
    drop?.mode === "draw" ? t`The draw is in` : drop?.mode === "line" ? t`The line starts in` : t`On sale in`;
  const salePrice = sale && money(Math.min(sale.price, regularPrice));
  return h(
    "div.stack",
    h(
      "p.row",
      available > 0
        ? badge(t`${number(available)} in stock`, available > FEW_UNITS ? "good" : "warning")
        : !heldUntil && badge(t`Sold out`, "bad"),
      limit < Infinity && badge(t`At most ${number(limit)} per customer`, "plain"),
      drop && link(`/drops/${drop.id}`, t`Part of ${drop.name}`),
    ),
    heldUntil && h("p.announcement", `${opening} `, countdown(heldUntil), h("small", dateTime(heldUntil))),
    sale &&
      (onSale
        ? h("p.muted", t`The sale ends ${dateTime(sale.endsAt)}.`)
        : sale.startsAt === heldUntil
          ? h("p", t`The sale price will be ${salePrice ?? ""}.`)
          : h(
              "p.announcement",
              t`A sale at ${salePrice ?? ""} starts in `,
              countdown(sale.startsAt),
              h("small", dateTime(sale.startsAt)),
            )),
  );
}

/** An order as both its customer and the staff see it. */
import { countryName } from "../checkout/countries.js";
import { dateTime, number, variantName } from "../lib/format.js";
import { t } from "../lib/language.js";
import { money } from "../lib/money.js";
import { h } from "../lib/preact.js";
import { facts } from "../parts/text.js";
import { artwork } from "../shop/artwork.js";
import { breakdown } from "./breakdown.js";
import { STATUSES } from "./order-status.js";

/**
 * @import { Child } from "../lib/preact.js"
 * @import { Order } from "../lib/types.js"
 */

/** @param {Order} order */
export function receipt(order) {
  const { lines, total, refunded, currency } = order;
  const rows = lines.map((line) =>
    h(
      "li",
      artwork(line.name),
      h(
        "div.grow",
        h("h2", line.name),
        h("p.muted", `${variantName(line)} · ${number(line.quantity)} × ${money(line.unitPrice, currency)}`),
        line.refundedQuantity > 0 && h("p.muted", t`${number(line.refundedQuantity)} refunded`),
      ),
      h("strong.amount", money(line.unitPrice * line.quantity, currency)),
    ),
  );
  return h(
    "section.card.receipt",
    h("ul.lines", rows),
    h(
      "div.amounts",
      breakdown(order),
      h("p.total", t`Total`, h("strong", money(total, currency))),
      refunded > 0 && h("p.row", h("span.grow", t`Refunded`), h("span.amount", money(refunded, currency))),
    ),
  );
}

/** @param {Order} order */
export function parcel({ shipTo, shipmentNumber, carrier, trackingNumber, trackingUrl }) {
  const address = shipTo && [
    shipTo.name,
    shipTo.street,
    [shipTo.postalCode, shipTo.city, shipTo.region].filter(Boolean).join(" "),
    countryName(shipTo.country),
    shipTo.phone,
  ];
  return facts({
    [t`Deliver to`]: address?.map((line) => line && h("div", line)) ?? t`No address was given`,
    [t`Shipment`]: shipmentNumber,
    [t`Carrier`]: carrier,
    // The API takes only http and https addresses.
    [t`Tracking`]: trackingUrl
      ? h("a", { href: trackingUrl, target: "_blank", rel: "noreferrer" }, trackingNumber ?? t`Follow the parcel`)
      : trackingNumber,
  });
}

/** @type {(order: Order, actor?: (id: string) => Child) => Child} */
export const timeline = ({ history }, actor) =>
  h(
    "ol.timeline",
    history.map(({ status, at, by, addressChanged }) =>
      h(
        "li",
        h(
          "strong",
          addressChanged ? t`Address changed` : status === "PENDING_PAYMENT" ? t`Placed` : STATUSES[status].label,
        ),
        h("p.muted", dateTime(at), by && actor && [" · ", actor(by)]),
      ),
    ),
  );

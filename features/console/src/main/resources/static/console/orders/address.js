import { COUNTRIES } from "../checkout/countries.js";
import { explain } from "../checkout/refusals.js";
import { api } from "../lib/api.js";
import { t } from "../lib/language.js";
import { detailsOf, hasCode } from "../lib/problem.js";
import { dialogButton } from "../parts/dialog.js";

/** @import { Order } from "../lib/types.js" */

/** @param {unknown} error */
function inOurWords(error) {
  if (detailsOf(error).errors) return error;
  if (hasCode(error, "wrong-status")) return new Error(t`It is too late to change the address.`);
  if (hasCode(error, "total-would-change"))
    return new Error(t`Shipping or tax would differ there, so that needs a new order.`);
  return new Error(explain(error).text);
}

/** @type {(order: Order, path: string, show: (order: Order) => void) => import("../lib/preact.js").Child} */
export function addressButton({ status, shipTo }, path, show) {
  /** @type {[string, string][]} */
  const countries = COUNTRIES.map(({ code, name }) => [code, name]);
  const own = shipTo?.country ?? "";
  if (!countries.some(([code]) => code === own)) countries.unshift([own, own || t`Choose…`]);
  return (
    (status === "PENDING_PAYMENT" || status === "PAID") &&
    dialogButton(t`Change the address`, {
      title: t`Deliver to`,
      fields: [
        { name: "name", label: t`Name`, required: true },
        { name: "street", label: t`Street`, required: true },
        { name: "city", label: t`City`, required: true },
        { name: "postalCode", label: t`Postal code` },
        { name: "country", label: t`Country`, required: true, choices: countries },
        { name: "region", label: t`State or region` },
      ],
      initial: shipTo,
      verb: t`Save`,
      action: (address) =>
        api.put(`${path}/address`, { ...shipTo, ...address }).then(show, (error) => Promise.reject(inOurWords(error))),
    })
  );
}

/** What "Buy now", the cart and a draw's entry share: a quote for what is shown, and the reasons for a refusal. */
import { becomeGuest } from "../account/guest.js";
import { useLoad } from "../lib/load.js";
import { useEffect, useState } from "../lib/preact.js";
import { detailsOf, hasCode, isRefusal } from "../lib/problem.js";
import { accountId } from "../lib/session.js";
import { readShop, shop } from "../lib/shop.js";
import { useRepeat } from "../lib/time.js";
import { NOT_A_QUANTITY, isQuantity } from "./quantity.js";
import { quoteFor, tryAgain } from "./quote.js";
import { explain, explainCoupon, explainLine } from "./refusals.js";
import { chooseCoupon, termsOf, termsToQuote, useChoices } from "./choices.js";

/**
 * @import { Line } from "../lib/types.js"
 * @import { Terms } from "./choices.js"
 * @typedef {ReturnType<typeof useCheckout>} Checkout
 */

const RETRY_MILLIS = 3000;

/**
 * @param {Line[]} lines as they are shown
 * @param {() => Promise<unknown>} refresh reads their prices and stock again
 */
export function useCheckout(lines, refresh) {
  const choices = useChoices();
  const terms = termsOf(choices);
  const wanted = lines.map(({ sku, quantity }) => ({ sku, quantity }));
  const isValid = lines.length > 0 && lines.every(({ quantity }) => isQuantity(quantity));
  const request = { lines: wanted, ...termsToQuote(terms) };
  /** @type {import("../lib/load.js").Loaded<?import("./quote.js").Quoted>} */
  const quote = useLoad(JSON.stringify([request, lines.map((line) => line.unitPrice)]), async () =>
    isValid ? quoteFor(request) : null,
  );
  useRepeat(Boolean(quote.error) && !isRefusal(quote.error) && RETRY_MILLIS, quote.reload);
  const hasOldPrices = quote.data?.lines.some((now) =>
    lines.some((line) => line.sku === now.sku && line.unitPrice !== now.unitPrice),
  );
  useEffect(() => void (hasOldPrices && refresh()), [hasOldPrices]);

  // A failure is shown until the shopper asks for something else.
  const subject = JSON.stringify([wanted, terms]);
  const [lastFailure, setFailure] = useState(/** @type {?{ subject: string, error: unknown, lines: Line[] }} */ (null));
  const failure = lastFailure?.subject === subject ? lastFailure : null;
  const error = failure?.error ?? (isRefusal(quote.error) ? quote.error : null);
  const couponError = quote.data?.couponError;
  const note = error ? explain(error) : null;

  // In a rush the shop takes orders before it gives quotes. Without one, it is asked for the sum of the prices shown.
  const sum = lines.reduce((sum, { unitPrice = 0, quantity }) => sum + unitPrice * quantity, 0);
  const quoted = (quote.error ? null : quote.data?.total) ?? detailsOf(failure?.error).total;
  const total = quoted ?? sum;

  /** @param {string} [code] */
  function applyCoupon(code) {
    tryAgain(code);
    chooseCoupon(code);
    if (code === terms.coupon) quote.reload();
  }

  /** A code that was typed and not applied counts too. Returns nothing if it is refused, which the page then says. */
  async function termsAndTotal() {
    const typed = typedCoupon();
    if (typed === terms.coupon) return { terms: couponError ? { ...terms, coupon: undefined } : terms, total };
    tryAgain(typed);
    const requoted = await quoteFor({ ...request, coupon: typed }).finally(() => chooseCoupon(typed));
    return requoted.couponError ? null : { terms: { ...terms, coupon: typed }, total: requoted.total };
  }

  return {
    choices,
    quote,
    applyCoupon,
    /** Whether shipping or tax may yet be added. */
    isPartial: quoted === undefined || (choices.isDelivered && !choices.address.country),
    total: isValid && Number.isSafeInteger(total) ? total : null,

    /** @param {import("./refusals.js").Place} place */
    noteAt: (place) =>
      (note?.place === place && note.text) ||
      (place === "coupon" && Boolean(couponError) && explainCoupon(couponError)),

    /** @param {string} sku */
    noteOn(sku) {
      const line = lines.find((line) => line.sku === sku);
      if (!line || !isQuantity(line.quantity)) return NOT_A_QUANTITY;
      return explainLine(
        detailsOf(error),
        line,
        failure?.lines.find((line) => line.sku === sku),
      );
    },

    /** @param {(terms: Terms, shownTotal: number) => Promise<unknown>} send */
    async submit(send) {
      if (!isValid || !document.forms.namedItem("delivery")?.reportValidity()) return;
      setFailure(null);
      try {
        const agreed = await termsAndTotal();
        if (!agreed) return;
        if (!accountId()) await becomeGuest(choices.email ?? "");
        const terms = { ...agreed.terms, termsVersion: shop.termsVersion };
        await send(terms, Math.min(agreed.total, Number.MAX_SAFE_INTEGER)).catch((error) => {
          // A sale has just begun, and no one minds paying less.
          const lower = detailsOf(error).total ?? Infinity;
          return lower < agreed.total ? send(terms, lower) : Promise.reject(error);
        });
      } catch (error) {
        if (hasCode(error, "terms-not-accepted")) await readShop();
        if (isRefusal(error)) await Promise.all([refresh(), quote.reload()]);
        setFailure({ subject, error, lines });
      }
    },
  };
}

export function typedCoupon() {
  const form = document.forms.namedItem("code");
  return (form && String(new FormData(form).get("coupon")).trim()) || undefined;
}

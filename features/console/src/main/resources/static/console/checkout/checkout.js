/** What "Buy now", the cart and a draw's entry share: a quote for what is shown, and the reasons for a refusal. */
import { api } from "../lib/api.js";
import { useLoad } from "../lib/load.js";
import { useEffect, useState } from "../lib/preact.js";
import { detailsOf, isRefusal } from "../lib/problem.js";
import { NOT_A_QUANTITY, isQuantity } from "./quantity.js";
import { explain, explainLine } from "./refusals.js";
import { termsOf, termsToQuote, useChoices } from "./terms.js";

/**
 * @import { Line, Quote } from "../lib/types.js"
 * @import { Terms } from "./terms.js"
 * @typedef {ReturnType<typeof useCheckout>} Checkout
 */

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
  /** @type {import("../lib/load.js").Loaded<?Quote>} */
  const quote = useLoad(JSON.stringify([request, lines.map((line) => line.unitPrice)]), async () =>
    isValid ? api.post("/quotes", request) : null,
  );
  const hasOldPrices = quote.data?.lines.some((now) =>
    lines.some((line) => line.sku === now.sku && line.unitPrice !== now.unitPrice),
  );
  useEffect(() => void (hasOldPrices && refresh()), [hasOldPrices]);

  // A failure is shown until the shopper asks for something else.
  const subject = JSON.stringify([wanted, terms]);
  const [lastFailure, setFailure] = useState(/** @type {?{ subject: string, error: unknown, lines: Line[] }} */ (null));
  const failure = lastFailure?.subject === subject ? lastFailure : null;
  const error = failure?.error ?? (isRefusal(quote.error) || terms.coupon ? quote.error : null);
  const note = error ? explain(error) : null;

  // In a rush the shop takes orders before it gives quotes. Without one, it is asked for the sum of the prices shown.
  const sum = lines.reduce((sum, { unitPrice = 0, quantity }) => sum + unitPrice * quantity, 0);
  const total = (quote.error ? null : quote.data?.total) ?? detailsOf(failure?.error).total ?? sum;

  return {
    choices,
    quote,
    total: isValid && Number.isSafeInteger(total) ? total : null,

    /** @param {import("./refusals.js").Place} place */
    noteAt: (place) => note?.place === place && note.text,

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
        await send(terms, Math.min(total, Number.MAX_SAFE_INTEGER));
      } catch (error) {
        if (isRefusal(error)) await Promise.all([refresh(), quote.reload()]);
        setFailure({ subject, error, lines });
      }
    },
  };
}

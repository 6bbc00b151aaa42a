import { h, input } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { badge, field, form } from "../lib/widgets.js";
import { closeSale, openSale, rush } from "./flash-sale.js";
import { figures } from "./panel.js";

/** @import { Tally } from "./flash-sale.js" */

const MAX_SIZE = "5000";

/** @type {(signal: AbortSignal, watchStock: (sku: string) => void) => HTMLElement} */
export function flashSalePanel(signal, watchStock) {
  const units = input({ type: "number", name: "units", value: "500", min: "1", max: MAX_SIZE, required: true });
  const buyers = input({ type: "number", name: "buyers", value: "1500", min: "1", max: MAX_SIZE, required: true });
  const board = h("div", figures({ Units: 0, Orders: 0, Refusals: 0, Oversold: 0 }));
  const verdict = h("p.row", { role: "status" }, h("span.muted", "No sale has run yet."));

  async function run() {
    const crowd = buyers.valueAsNumber;
    const tally = { units: units.valueAsNumber, orders: 0, refusals: 0, errors: 0 };
    const show = (oversold = Math.max(0, tally.orders - tally.units)) =>
      board.replaceChildren(
        figures({ Units: tally.units, Orders: tally.orders, Refusals: tally.refusals, Oversold: oversold }),
      );
    verdict.replaceChildren(badge("Running", "warning"));
    const redraws = setInterval(show, 200);
    try {
      const item = await openSale(tally.units);
      watchStock(item.sku);
      await rush(item, crowd, tally, signal);
      const { oversold, audit } = await closeSale(item, tally);
      show(oversold);
      verdict.replaceChildren(
        audit.ok ? badge("Audit passed", "good") : badge("Audit failed", "bad"),
        summary(tally, crowd),
      );
    } catch (error) {
      verdict.replaceChildren(badge("Stopped", "bad"));
      throw error;
    } finally {
      clearInterval(redraws);
    }
  }

  return h(
    "section.card.flash-sale",
    { ariaLabel: "Flash sale" },
    h(
      "div.stack",
      h("div", h("h2", "Flash sale"), h("p.muted", "Each buyer views a new product, orders one unit and pays.")),
      form("row", run, field("Units", units), field("Buyers", buyers), h("button.primary", "Start the sale")),
    ),
    h("div.stack", board, verdict),
  );
}

/** @type {(tally: Tally, crowd: number) => HTMLElement} */
function summary({ orders, refusals, errors }, crowd) {
  const answered = `${number(orders + refusals)} of ${number(crowd)} buyers got an answer`;
  return h("span.muted", errors ? `${answered}, and ${number(errors)} met an error.` : `${answered}.`);
}

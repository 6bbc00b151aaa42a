import { showDocument } from "../lib/documents.js";
import { t } from "../lib/language.js";
import { button } from "../parts/button.js";

/** @type {(order: import("../lib/types.js").Order, path: string) => import("../lib/preact.js").Child} */
export const invoiceButtons = ({ history, refunded }, path) => [
  history.some(({ status }) => status === "PAID") && button(t`Invoice`, () => showDocument(`${path}/invoice`)),
  refunded > 0 && button(t`Credit notes`, () => showDocument(`${path}/credit-notes`)),
];

import { isOver, phaseBadge } from "../drops/phase.js";
import { saveFile } from "../lib/download.js";
import { number } from "../lib/format.js";
import { postOnce } from "../lib/idempotent.js";
import { reloadLists } from "../lib/list.js";
import { money } from "../lib/money.js";
import { dialogButton } from "../parts/dialog.js";
import { filter } from "./filter.js";
import { resource } from "./resource.js";

/**
 * @typedef {{ code: string, percentOff: ?number, amountOff: ?number, uses: number, maxUses: ?number,
 *   startsAt: ?string, endsAt: ?string }} Coupon
 */

/** @type {import("../parts/field.js").FieldSpec[]} */
const TERMS = [
  { name: "percentOff", label: "Percent off", kind: "percent", hint: "Give this, an amount, or free shipping" },
  { name: "amountOff", label: "Amount off", kind: "money" },
  { name: "freeShipping", label: "Free shipping", kind: "checkbox" },
  { name: "startsAt", label: "Start", kind: "time" },
  { name: "endsAt", label: "End", kind: "time" },
  { name: "maxUses", label: "Uses in all", kind: "whole" },
  { name: "maxUsesPerCustomer", label: "Uses per customer", kind: "whole" },
  { name: "minSubtotal", label: "Lowest subtotal", kind: "money" },
  { name: "skus", label: "SKUs", kind: "lines", hint: "One a line. With none, it covers everything" },
];

/** @type {import("../parts/dialog.js").DialogSpec} */
const MANY = {
  title: "Many codes",
  text: "Each is random, and works once unless you allow more. You get them as a file.",
  fields: [
    { name: "code", label: "Prefix", required: true },
    { name: "count", label: "How many", kind: "whole", required: true, attributes: { min: 1, max: 1000 } },
    ...TERMS,
  ],
  verb: "Create",
  async action({ count, ...terms }) {
    /** @type {import("../lib/types.js").Page<{ code: string }>} */
    const { items } = await postOnce("create coupons", `/admin/coupons/bulk?count=${count}`, terms);
    saveFile("coupons.txt", new Blob(items.map(({ code }) => `${code}\r\n`)));
    reloadLists();
  },
};

/** @type {import("../routes.js").Page} */
export const Coupons = ({ query: { code } }) =>
  resource({
    heading: "Coupons",
    noun: "coupon",
    path: "/admin/coupons",
    query: { code },
    beside: dialogButton("Many codes", MANY),
    above: filter({ name: "code", label: "Code begins with" }),
    nameOf: (/** @type {Coupon} */ { code }) => code,
    columns: {
      Code: ({ code }) => code,
      Gives: ({ percentOff, amountOff }) =>
        percentOff ? `${percentOff}% off` : amountOff ? `${money(amountOff)} off` : "Free shipping",
      Uses: ({ uses, maxUses }) => (maxUses ? `${number(uses)} of ${number(maxUses)}` : number(uses)),
      Status: phaseBadge,
    },
    fields: [{ name: "code", label: "Code", required: true, hint: "It can never change" }, ...TERMS],
    editable: TERMS,
    fixed: ["code"],
    removal: {
      label: "End",
      text: "Its orders keep their discount.",
      unless: isOver,
    },
  });

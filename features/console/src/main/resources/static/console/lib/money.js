/** Between the API's minor units and what people read and type. No amount passes through a fraction, which would round. */
import { locale } from "./language.js";
import { shop } from "./shop.js";

// Minor units follow ISO 4217. Browsers know only how many digits are customary, which differs for HUF and others.
const NO_DECIMALS = /^(BIF|CLP|DJF|GNF|ISK|JPY|KMF|KRW|PYG|RWF|UGX|VND|VUV|XAF|XOF|XPF)$/;
const THREE_DECIMALS = /^(BHD|IQD|JOD|KWD|LYD|OMR|TND)$/;

/** @param {string} currency */
const digitsOf = (currency) => (NO_DECIMALS.test(currency) ? 0 : THREE_DECIMALS.test(currency) ? 3 : 2);

/** @param {number} minorUnits */
export function money(minorUnits, currency = shop.currency) {
  // A payment that is due for a refund may name any currency at all.
  if (!/^[A-Z]{3}$/.test(currency)) return `${minorUnits} ${currency}`;
  const digits = digitsOf(currency);
  const format = new Intl.NumberFormat(locale, { style: "currency", currency, minimumFractionDigits: digits });
  return format.format(/** @type {`${number}`} */ (`${minorUnits}e-${digits}`));
}

/** @param {number} minorUnits */
export function toDecimal(minorUnits) {
  const digits = digitsOf(shop.currency);
  const text = String(minorUnits).padStart(digits + 1, "0");
  return digits ? `${text.slice(0, -digits)}.${text.slice(-digits)}` : text;
}

/** @param {string} text with a decimal point or comma */
export function fromDecimal(text) {
  const digits = digitsOf(shop.currency);
  const [, whole, fraction = ""] = /^(\d+)(?:[.,](\d+))?$/.exec(text.trim()) ?? [];
  if (!whole || fraction.length > digits) throw new Error(`must be an amount such as ${toDecimal(1250)}`);
  const minorUnits = Number(whole + fraction.padEnd(digits, "0"));
  if (!Number.isSafeInteger(minorUnits)) throw new Error("is too large");
  return minorUnits;
}

/** Numbers, money and times, as the browser's locale writes them. */

// Minor units follow ISO 4217. Browsers know only how many digits are customary, which differs for HUF and others.
const NO_DECIMALS = /^(BIF|CLP|DJF|GNF|ISK|JPY|KMF|KRW|PYG|RWF|UGX|VND|VUV|XAF|XOF|XPF)$/;
const THREE_DECIMALS = /^(BHD|IQD|JOD|KWD|LYD|OMR|TND)$/;

/** @type {(minorUnits: number, currency: string) => string} */
export function money(minorUnits, currency) {
  // A payment that is due for a refund may name any currency at all.
  if (!/^[A-Z]{3}$/.test(currency)) return `${minorUnits} ${currency}`;
  const digits = NO_DECIMALS.test(currency) ? 0 : THREE_DECIMALS.test(currency) ? 3 : 2;
  const format = new Intl.NumberFormat(undefined, { style: "currency", currency, minimumFractionDigits: digits });
  // As a string, because a division would round the largest amounts.
  return format.format(/** @type {`${number}`} */ (`${minorUnits}e-${digits}`));
}

/** @param {number} value */
export const number = (value) => value.toLocaleString(undefined, { maximumFractionDigits: value < 10 ? 1 : 0 });

/** @param {string} time */
export const dateTime = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} millis */
export function minutesAndSeconds(millis) {
  const seconds = Math.max(0, Math.ceil(millis / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {{ sku: string, options: Record<string, string> }} line of a cart or an order */
export const variantName = ({ sku, options }) => [...Object.values(options), sku].join(" · ");

/** @param {string} constant such as ORDER_CLOSED */
export const words = (constant) => constant[0] + constant.slice(1).toLowerCase().replaceAll("_", " ");

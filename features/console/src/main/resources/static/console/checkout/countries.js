/** The countries of ISO 3166, as the browser names them. */
import { locale } from "../lib/language.js";

/** Codes that browsers know, but that are no country's in the standard. */
const OTHER_REGIONS = /^(AC|CP|CQ|DG|EA|EU|EZ|IC|QO|TA|UN|X.|ZZ)$/;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const names = new Intl.DisplayNames(locale, { type: "region" });

/** @param {string} country a code, or whatever else an order was given */
export const countryName = (country) => (/^[A-Z]{2}$/.test(country) && names.of(country)) || country;

export const COUNTRIES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
  .filter((code) => countryName(code) !== code && !OTHER_REGIONS.test(code))
  // A code that has been replaced comes back as its successor.
  .filter((code) => new Intl.Locale("und", { region: code }).region === code)
  .map((code) => ({ code, name: countryName(code) }))
  .sort((one, other) => one.name.localeCompare(other.name, locale));

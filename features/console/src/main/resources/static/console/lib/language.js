/** The shopper's language: the one that they chose, or else their browser's. Each but English is one file in /languages. */

const KEY = "hotcart.language";

export const LANGUAGES = [
  "en",
  ...(document.querySelector("meta[name=languages]")?.getAttribute("content")?.split(" ") ?? []),
];

/** @param {string} tag */
const offered = (tag) =>
  LANGUAGES.find((ours) => ours === tag) ?? LANGUAGES.find((ours) => ours.split("-")[0] === tag.split("-")[0]);

export const language = [localStorage.getItem(KEY) ?? "", ...navigator.languages].map(offered).find(Boolean) ?? "en";

/** For numbers and dates. It keeps the browser's region where the language is the same, as in en-GB. */
export const locale =
  offered(navigator.language) === language || (language === "en" && !offered(navigator.language))
    ? navigator.language
    : language;

/** @type {Record<string, string | undefined>} by their English, with {0} for the first value */
const texts =
  language === "en"
    ? {}
    : await fetch(`/languages/${language}.json`)
        .then((response) => response.json())
        .catch(() => ({}));

document.documentElement.lang = language;

/**
 * Marks a text that shoppers read, and translates it.
 *
 * @type {(parts: TemplateStringsArray, ...values: (string | number)[]) => string}
 */
export function t(parts, ...values) {
  const english = parts.reduce((text, part, i) => `${text}{${i - 1}}${part}`);
  return (texts[english] ?? english).replace(/\{(\d)}/g, (_, i) => String(values[i]));
}

/** @param {string} tag */
export function switchLanguage(tag) {
  localStorage.setItem(KEY, tag);
  location.reload();
}

// The page's own strings, the games' terms, and numbers, in the player's language.

export const LANGUAGES = { en: "English", ja: "日本語" };

/** @type {Record<string, Record<string, string>>} */
const strings = {};
let language = "en";
/** @type {Record<string, string>} */
let terms = {};

/** Every language at once, so that switching works with the server stopped. */
export async function loadStrings() {
  await Promise.all(
    Object.keys(LANGUAGES).map(async (lang) => {
      strings[lang] = await (await fetch(`lang/${lang}.json`)).json();
    }),
  );
}

/** @param {string} lang @param {Record<string, string>} [words] The terms of the game in view. */
export function speak(lang, words = {}) {
  [language, terms] = [lang, words];
}

/** @param {string} key @param {Record<string, unknown>} [values] */
export const t = (key, values = {}) =>
  (strings[language][key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));

/** @param {string} key */
export const has = (key) => key in strings[language];

/** A game term in the player's language. A player's own word stays as it is. @param {string} value */
export const word = (value) => (Object.hasOwn(terms, value) ? terms[value] : value);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} value */
export const term = (value) => capital(word(value));

/** @param {readonly string[]} [values] @returns {Labelled[]} */
export const termed = (values = []) => values.map((value) => [value, term(value)]);

/** @param {readonly string[]} items */
export const joined = (items) => items.join(t("comma"));

/** Words apart, however they were typed. @param {string} text */
export const listed = (text) => text.split(/[\s,、，]+/).filter(Boolean);

/** @param {number} value */
export const rounded = (value, places = 2) => Number(value.toFixed(places));

/** @param {number} length */
export const inchesText = (length) => t("inches", { inches: length.toFixed(2) });

/** An exact number, such as `"7/36"`, whose terms may be too long for a float. @param {string} exact */
export function approximate(exact) {
  const [top, bottom = "1"] = exact.split("/");
  return Number((BigInt(top) * 10n ** 30n) / BigInt(bottom)) / 1e30;
}

/** Never rounded to 0% or 100% unless it is that. @param {string} exact */
export function percent(exact) {
  if (exact === "0" || exact === "1") return `${Number(exact) * 100}%`;
  const text = (approximate(exact) * 100).toFixed(1);
  return text === "0.0" ? "<0.1%" : text === "100.0" ? ">99.9%" : `${text}%`;
}

/** @param {string} goal */
export const isChance = (goal) => goal !== "damage" && goal !== "trade";

/** A goal's value, or its proven bounds. @param {Bounds} worth @param {string} goal */
export function worthText({ low, high }, goal) {
  /** @param {string} exact */
  const show = (exact) => (isChance(goal) ? percent(exact) : approximate(exact).toFixed(2));
  if (low === high) return show(low);
  // An upper bound of 100% says nothing.
  if (isChance(goal) && high === "1")
    return low === "0" ? t("odds.unknown") : t("odds.at-least", { low: show(low) });
  return `${show(low)} – ${show(high)}`;
}

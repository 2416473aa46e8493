// The page's own strings, and the games' terms, which come from the engine.

import { want } from "./answers.js";
import { app, update } from "./state.js";

export const LANGUAGES = { en: "English", ja: "日本語" };

/** @type {Record<string, Record<string, string>>} */
const strings = {};

/** Every language at once, so that switching works with the server stopped. */
export async function loadStrings() {
  await Promise.all(
    Object.keys(LANGUAGES).map(async (lang) => {
      strings[lang] = await (await fetch(`lang/${lang}.json`)).json();
    }),
  );
  update();
}

/** @param {string} key @param {Json} [values] */
export function t(key, values = {}) {
  return (strings[app.lang][key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name] ?? "");
}

/** @param {string} key */
export const has = (key) => key in strings[app.lang];

/** A game's lists of values, terms and quick form; null until they come. @param {string} game @returns {Json | null} */
export function vocabulary(game) {
  return want("vocabulary", "vocabulary", {}).answer?.[game] ?? null;
}

/** A game term in the player's language. A player's own word stays as it is. @param {string} value @returns {string} */
export function word(
  value,
  game = app.screen === "quick" ? app.quick.game : app.table?.position.game,
) {
  const words = vocabulary(game)?.words ?? {};
  return Object.hasOwn(words, value) ? words[value] : value;
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} value */
export const term = (value) => capital(word(value));

/** @param {number} value */
export const rounded = (value, places = 2) => Number(value.toFixed(places));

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

/** A goal's value, or its proven bounds. @param {Json} worth @param {string} goal */
export function worthText({ low, high }, goal) {
  const show = isChance(goal)
    ? percent
    : (/** @type {string} */ exact) => approximate(exact).toFixed(2);
  return low === high ? show(low) : `${show(low)} – ${show(high)}`;
}

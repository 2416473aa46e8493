// An answer's odds: the value, what each choice is worth, and how it can end.

import { approximate, isChance, percent, t, worthText } from "../words.js";
import { button, hint, hints, row } from "./controls.js";
import { h } from "./dom.js";

const MOST_BARS = 9;
const LONGEST_FRACTION = 9;
const MOST_EFFORT = 16;

/** @param {Odds} odds */
export function headline(odds) {
  const { value } = odds;
  const fraction = value?.includes("/") && value.length <= LONGEST_FRACTION;
  return h(
    "div.headline",
    null,
    h("strong", { class: !odds.exact && "bounds" }, worthText(odds, odds.goal)),
    h(
      "span",
      null,
      t(`worth.${odds.goal}`),
      h(
        "small",
        null,
        odds.exact ? (fraction ? t("odds.exactly", { value }) : t("odds.exact")) : t("odds.bounds"),
      ),
    ),
  );
}

/** A bar that is solid up to `low` and pale on to `high`, both from 0 to 1. @param {Child} label @param {string} figure @param {number} low */
const bar = (label, figure, low, high = low) =>
  h("li.bar", { vars: { low, high } }, h("span", null, label), h("b", null, figure));

/** Alternatives side by side. @template {Bounds} W @param {readonly W[]} worths @param {string} goal @param {(worth: W) => Child} label */
export function comparison(worths, goal, label, look = "") {
  /** @param {Bounds} worth */
  const sizes = ({ low, high }) =>
    [low, high].map((exact) => Math.abs(approximate(exact))).sort((a, b) => a - b);
  const most = isChance(goal) ? 1 : Math.max(...worths.flatMap(sizes), 1e-9);
  const bars = worths.map((worth) => {
    const [low, high] = sizes(worth);
    return bar(label(worth), worthText(worth, goal), low / most, high / most);
  });
  return h("ul.bars", { class: look }, bars);
}

/** Bars, or columns when the outcomes are a run of damage totals. @param {readonly Outcome[]} outcomes */
export function outcomeChart(outcomes) {
  if (!outcomes.length) return null;
  const chance = (/** @type {Outcome} */ outcome) => approximate(outcome.chance);
  if (outcomes.length <= MOST_BARS || !outcomes.every((outcome) => "damage" in outcome)) {
    return h(
      "ul.bars.outcomes",
      { "aria-label": t("odds.outcomes") },
      outcomes.map((outcome) => bar(outcome.label.text, percent(outcome.chance), chance(outcome))),
    );
  }
  const tallest = Math.max(...outcomes.map(chance));
  const totals = outcomes.map((outcome) => outcome.damage ?? 0);
  const span = Math.max(...totals) - Math.min(...totals) + 1;
  const every = span > 100 ? 50 : span > 45 ? 10 : span > 16 ? 5 : 2;
  const columns = Array.from({ length: span }, (_, i) => {
    const outcome = outcomes[totals.indexOf(Math.min(...totals) + i)];
    if (!outcome) return h("li", { "aria-hidden": true });
    const words = `${outcome.label.text}: ${percent(outcome.chance)}`;
    return h(
      "li",
      {
        vars: { share: chance(outcome) / tallest },
        title: words,
        "aria-label": words,
        class: outcome.destroyed && "fatal",
      },
      h("i"),
      h(
        "span",
        null,
        outcome.destroyed ? "✕" : (outcome.damage ?? 0) % every === 0 && String(outcome.damage),
      ),
    );
  });
  return h(
    "figure.columns.outcomes",
    null,
    h("ul", null, columns),
    h(
      "figcaption.hint",
      null,
      t("odds.columns", {
        tallest: percent(outcomes.reduce((a, b) => (chance(a) > chance(b) ? a : b)).chance),
      }),
    ),
  );
}

/** @param {Odds} odds */
export function losses(odds) {
  const lost = odds.losses;
  if (!lost || (lost.target === "0" && lost.charger === "0")) return null;
  const [target, charger] = [lost.target, lost.charger].map((exact) =>
    approximate(exact).toFixed(2),
  );
  return hint(t("odds.losses", { target, charger }));
}

/** @param {number} effort @param {(effort: number) => unknown} change */
export const searchLonger = (effort, change) =>
  effort < MOST_EFFORT &&
  row(button(t("odds.harder"), () => change(effort * 4), { icon: "search" }));

/** All that stands behind a headline. @param {Odds} odds */
export const particulars = (odds) => [outcomeChart(odds.outcomes), losses(odds), hints(odds.notes)];

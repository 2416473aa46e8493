// An answer's odds: the value, what each choice is worth, and how it can end.

import { app, update } from "../state.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { approximate, isChance, percent, t, worthText } from "../words.js";
import { notes } from "./faults.js";

const MOST_BARS = 9;
const LONGEST_FRACTION = 9;

/** @param {Json} odds */
export function headline(odds) {
  const fraction = odds.exact && odds.value.includes("/") && odds.value.length <= LONGEST_FRACTION;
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
        odds.exact ? (fraction ? t("odds.exactly", odds) : t("odds.exact")) : t("odds.bounds"),
      ),
    ),
  );
}

/** @param {Child} label @param {string} figure @param {number} share @param {Json} [props] */
export function bar(label, figure, share, props = {}) {
  return h(
    "li.bar",
    { vars: { share: Math.max(0, Math.min(share, 1)) }, ...props },
    h("span", null, label),
    h("b", null, figure),
  );
}

/** Alternatives side by side. @param {Json[]} worths @param {string} goal @param {(worth: Json) => Child} label */
export function comparison(worths, goal, label) {
  const most = isChance(goal)
    ? 1
    : Math.max(...worths.map((worth) => Math.abs(worth.approx)), 1e-9);
  return h(
    "ul.bars",
    null,
    worths.map((worth) => bar(label(worth), worthText(worth, goal), Math.abs(worth.approx) / most)),
  );
}

/** Bars, or columns when the outcomes are a run of damage totals. @param {Json[]} outcomes */
export function outcomeChart(outcomes) {
  if (!outcomes.length) return null;
  const chance = (/** @type {Json} */ outcome) => approximate(outcome.chance);
  if (outcomes.length <= MOST_BARS || !outcomes.every((outcome) => "damage" in outcome)) {
    return h(
      "ul.bars.outcomes",
      { "aria-label": t("odds.outcomes") },
      outcomes.map((outcome) => bar(outcome.label.text, percent(outcome.chance), chance(outcome))),
    );
  }
  const tallest = Math.max(...outcomes.map(chance));
  const totals = outcomes.map((outcome) => outcome.damage);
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
        outcome.destroyed ? "✕" : outcome.damage % every === 0 && String(outcome.damage),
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

/** @param {Json} odds */
export function losses({ losses: lost }) {
  if (!lost || (lost.target === "0" && lost.charger === "0")) return null;
  return h(
    "p.hint",
    null,
    t("odds.losses", {
      target: approximate(lost.target).toFixed(2),
      charger: approximate(lost.charger).toFixed(2),
    }),
  );
}

export const searchHarder = () =>
  app.effort < 16 && button(t("odds.harder"), () => update({ effort: app.effort * 4 }));

/** @param {Json} odds */
export const oddsInFull = (odds) => [
  headline(odds),
  !odds.exact && searchHarder(),
  outcomeChart(odds.outcomes),
  losses(odds),
  notes(odds),
];

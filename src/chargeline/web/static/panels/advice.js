// The odds in the middle of play: the plan being followed, and what each choice is worth.

import { latest } from "../engine/answers.js";
import { askAbout, update } from "../state.js";
import { byName, enemiesOf, nameOf, piece } from "../table/pieces.js";
import { awaiting, lastCharge, planInHand, play, scene } from "../table/record.js";
import { answered, button, iconButton, selectField, thinking } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { headline, particulars, searchLonger } from "../ui/odds.js";
import { t, worthText } from "../words.js";
import { goalPicker, tableTrouble } from "./pieces.js";

const MOST_NAMED = 4;

/** A later step may spend focus or declare a charge, so the button names it too. @param {readonly Told[]} labels */
const stepsOnButton = ([next, ...later]) => [
  h("span", null, t("plan.next", { step: next.text })),
  later.slice(0, MOST_NAMED).map(({ text }) => h("small", null, t("plan.then", { step: text }))),
  later.length > MOST_NAMED &&
    h("small", null, t("plan.more", { count: later.length - MOST_NAMED })),
];

/** The plan's chance as the dice have left it, and its next step, from the one answer. @param {State} state */
export function planBox(state) {
  const [plan, known] = [planInHand(state), latest(state, "advice")];
  if (!plan) return null;
  const advice = known?.answer.ok ? known.answer : null;
  // Once a plan is over, it stays out of sight while the answers to later steps are on their way.
  const { since, steps: asked = [] } = known?.request ?? {};
  if (advice && !advice.odds && since === plan.record.length && asked.length <= state.shown)
    return null;
  const aim = advice?.target ? t("plan.at", { name: nameOf(state, advice.target) }) : t("plan");
  const steps = advice?.labels ?? [];
  return h(
    "div.plan",
    null,
    answered(
      Boolean(known?.fresh),
      h(
        "p",
        null,
        h("span", null, aim),
        advice?.odds && h("strong", null, worthText(advice.odds, advice.odds.goal)),
      ),
      advice &&
        steps.length > 0 &&
        button(stepsOnButton(steps), () => play(state, advice.steps), { class: "primary" }),
      advice &&
        advice.later.length > 0 &&
        h(
          "details.aside",
          null,
          h("summary", null, t("plan.later", { count: advice.later.length })),
          h(
            "ol.steps",
            null,
            advice.later.map(({ text }) => h("li", null, text)),
          ),
        ),
      known && !known.answer.ok && tableTrouble(state, known.answer),
    ),
    iconButton("close", t("plan.drop"), () => update(state, { plan: null })),
  );
}

/** The odds of the decision in hand, on request. @param {State} state */
export function hintBox(state) {
  const known = latest(state, "advice");
  const advice = known?.answer.ok ? known.answer : null;
  const side =
    advice?.side ?? piece(state, lastCharge(state)?.by[0])?.side ?? awaiting(state)?.side ?? "";
  const odds = advice?.odds;
  return [
    !planInHand(state) && [
      selectField(
        t("prompt.against"),
        advice?.target ?? state.target ?? "",
        [["", t("pick")], ...byName(enemiesOf(state, side))],
        (target) => update(state, { target: target || null }),
      ),
      goalPicker(state),
    ],
    !known
      ? thinking()
      : answered(
          known.fresh,
          odds && [
            headline(odds),
            !odds.exact &&
              searchLonger(state.asking.effort, (effort) => askAbout(state, { effort })),
            particulars(odds),
          ],
          !known.answer.ok && !planInHand(state) && tableTrouble(state, known.answer),
        ),
  ];
}

/** What the opponent has just done and why, and how the player's last choice compared with the best. @param {State} state */
export function commentary(state) {
  const review = latest(state, "review");
  const last = review?.fresh && review.answer.ok && review.answer.decisions.at(-1);
  const verdict = last && last.loss.high !== "0" && last.why;
  const said = scene(state) && [...new Set(state.said.flatMap(({ why }) => why?.text ?? []))];
  return [
    verdict && h("p.note", null, verdict.text),
    said &&
      said.length > 0 &&
      h(
        "div.note.good",
        null,
        h("b", null, t("opponent.says")),
        said.map((text) => h("p", null, text)),
      ),
  ];
}

// Whose turn it is on a Warmachine table, and what the enemy's next one threatens.

import { movePieces } from "../table/editing.js";
import { offers } from "../table/offers.js";
import { enemiesOf, sideName, sides } from "../table/pieces.js";
import { awaiting, isSettled, play, scene } from "../table/record.js";
import { answered, button, fold, legend, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { comparison } from "../ui/odds.js";
import { t, worthText } from "../words.js";
import { models } from "./space.js";

/** @param {State} state */
export function turnBar(state) {
  const { active: turn } = /** @type {TableReport} */ (scene(state)?.now ?? {});
  /** @type {(step: string, label: string) => VNode} */
  const start = (step, label) =>
    button(label, () => play(state, [step]), { "data-step": step, class: "link", icon: "forward" });
  // A turn that lacks a statistic is not among the offers. Trying it names the statistic.
  const offer = offers(state).find(({ kind }) => kind === "turn");
  const buttons = turn
    ? start(offer?.step ?? "turn", offer?.label.text ?? t("turn.next"))
    : sides(state).map((side) => start(`turn ${side}`, t("turn.of", { side: sideName(side) })));
  return answered(
    isSettled(state),
    h(
      "div.track",
      null,
      h("b", null, turn ? t("turn.of", { side: sideName(turn) }) : t("turn.begin")),
      !awaiting(state) && buttons,
    ),
  );
}

/** Each model of the side in turn that has not activated, with one trooper for a unit. @param {State} state */
export function yetToAct(state) {
  const ready = models(state).filter(
    ({ side, status }) => side === scene(state)?.now.active && !status?.includes("activated"),
  );
  return ready
    .filter((one) => !one.unit || one === ready.find(({ unit }) => unit === one.unit))
    .map(({ id }) => id);
}

/** Whom a run is most likely meant for, with this model selected. @param {State} state @param {Standing} selected */
export const quarry = (state, selected) =>
  [selected, ...enemiesOf(state, selected.side)].find(
    (one) => "type" in one && (one.type === "warcaster" || one.type === "warlock"),
  )?.id;

/** A run as the sequence of its moves. @param {readonly RunMove[]} run */
export const runList = (run) =>
  h(
    "ol.steps",
    null,
    run.map(({ why }) => h("li", null, why.text)),
  );

/** @param {State} state @param {TableThreats} answer */
export function threatSummary(state, { map, safe, safest, camp, run, threats }) {
  /** @type {[string, string][]} */
  const keys = [["danger", t("threat.danger")]];
  if ([...map.shot, ...map.cast, ...map.collateral].flat().length)
    keys.push(["afar", t("threat.from-afar")]);
  keys.push(
    safe.length ? ["safe", t("threat.safe", { count: safe.length })] : ["", t("threat.nowhere")],
  );
  const spots = (safe.length ? [] : safest).map(({ at, low, high }, i) =>
    button(
      [
        h("span.rank", null, i + 1),
        low && high && h("b", null, worthText({ low, high }, "destroy")),
      ],
      () => movePieces(state, { [state.selected ?? ""]: at }),
    ),
  );
  return [
    camp?.length && (run.length || threats.length)
      ? [
          h("h3.eyebrow", null, t("threat.camp")),
          comparison(camp, "destroy", ({ points }) => t("threat.points", { points }), "camp"),
        ]
      : null,
    legend(keys),
    spots.length > 0 && [h("h3.eyebrow", null, t("threat.safest")), row(spots)],
    h("p.hint", null, t("threat.drag")),
    run.length > 1 && fold(t("threat.run"), run.length, runList(run)),
  ];
}

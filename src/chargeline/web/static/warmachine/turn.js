// Whose turn it is on a Warmachine table, and what the enemy's next one threatens.

import { movePieces } from "../table/editing.js";
import { enemiesOf, sideName } from "../table/pieces.js";
import { accept, offers } from "../table/offers.js";
import { awaiting, isSettled, play, scene } from "../table/record.js";
import { answered, button, fold, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { bar } from "../ui/odds.js";
import { t, worthText } from "../words.js";

/** @param {State} state */
export function turnBar(state) {
  const { active: turn } = /** @type {TableReport} */ (scene(state)?.now ?? {});
  const next = offers(state).filter(({ kind }) => kind === "turn");
  // A turn is not on offer while a caster lacks its most focus. Trying it says so.
  const attempt =
    turn &&
    !awaiting(state) &&
    !next.length &&
    button(t("turn.next"), () => play(state, ["turn"]), {
      "data-step": "turn",
      class: "link",
      icon: "forward",
    });
  const buttons = next.map((offer) =>
    button(offer.label.text, () => accept(state, offer), {
      "data-step": offer.step,
      class: "link",
      icon: "forward",
    }),
  );
  return (
    (turn || next.length > 0) &&
    answered(
      isSettled(state),
      h(
        "div.track",
        null,
        h("b", null, turn && t("turn.of", { side: sideName(turn) })),
        buttons,
        attempt,
      ),
    )
  );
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
    run.map(({ why, otherwise }) =>
      h(
        "li",
        null,
        why.text,
        otherwise &&
          h("small", null, " ", t("plans.otherwise", { worth: worthText(otherwise, "destroy") })),
      ),
    ),
  );

/** @param {State} state @param {TableThreats} answer */
export function threatSummary(state, { map, safe, safest, camp, run }) {
  /** @type {(look: string, text: string) => VNode} */
  const key = (look, text) => h("span", null, h("i", { class: look }), text);
  const rows = (camp ?? []).map((row) =>
    bar(t("threat.points", { points: row.points }), worthText(row, "destroy"), row.approx),
  );
  const spots = (safe.length ? [] : safest).map(({ at, low, high }, i) =>
    button([`${i + 1}`, low && high && h("b", null, worthText({ low, high }, "destroy"))], () =>
      movePieces(state, { [state.selected ?? ""]: at }),
    ),
  );
  return [
    rows.length > 0 && [h("h3.eyebrow", null, t("threat.camp")), h("ul.bars.camp", null, rows)],
    h(
      "p.legend",
      null,
      key("danger", t("threat.danger")),
      [...map.shot, ...map.cast, ...map.collateral].flat().length > 0 &&
        key("troopers", t("threat.from-afar")),
      safe.length
        ? key("safe", t("threat.safe", { count: safe.length }))
        : h("span", null, t("threat.nowhere")),
    ),
    spots.length > 0 && [h("h3.eyebrow", null, t("threat.safest")), row(spots)],
    h("p.hint", null, t("threat.drag")),
    run.length > 1 && fold(t("threat.run"), run.length, runList(run)),
  ];
}

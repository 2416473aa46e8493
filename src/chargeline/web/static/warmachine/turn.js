// Whose turn it is on a Warmachine table, and what the enemy's next one threatens.

import { sideName } from "../table/pieces.js";
import { accept, offers } from "../table/offers.js";
import { isSettled, scene } from "../table/record.js";
import { answered, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { bar } from "../ui/odds.js";
import { t, worthText } from "../words.js";

/** @param {State} state */
export function turnBar(state) {
  const { active: turn } = /** @type {TableReport} */ (scene(state)?.now ?? {});
  const next = offers(state).filter(({ kind }) => kind === "turn");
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
      h("div.track", null, h("b", null, turn && t("turn.of", { side: sideName(turn) })), buttons),
    )
  );
}

/** @param {State} state @param {TableThreats} answer */
export function threatSummary(state, { map, safe, camp = [] }) {
  /** @type {(look: string, text: string) => VNode} */
  const key = (look, text) => h("span", null, h("i", { class: look }), text);
  const rows = camp.map((row) =>
    bar(t("threat.points", { points: row.points }), worthText(row, "destroy"), row.approx),
  );
  return [
    rows.length > 0 && [h("h3.eyebrow", null, t("threat.camp")), h("ul.bars.camp", null, rows)],
    h(
      "p.legend",
      null,
      key("danger", t("threat.danger")),
      map.troopers.flat().length > 0 && key("troopers", t("threat.troopers")),
      safe.length
        ? key("safe", t("threat.safe", { count: safe.length }))
        : h("span", null, t("threat.nowhere")),
    ),
    h("p.hint", null, t("threat.drag")),
  ];
}

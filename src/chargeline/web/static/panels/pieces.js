// Naming and picking pieces in a panel.

import { describeCounter } from "../board/counters.js";
import { app, update } from "../state.js";
import { goal, subject } from "../table/analysis.js";
import { pick } from "../table/arrange.js";
import { onHexes, position } from "../table/history.js";
import { inPlay, pieces, sideClass, sideName, sides, standing } from "../table/pieces.js";
import { field, row, segments, selectField } from "../ui/controls.js";
import { h, remember } from "../ui/dom.js";
import { t, term, vocabulary } from "../words.js";

/** @param {string} side */
export const swatch = (side) =>
  h("span.swatch", {
    class: `${sideClass(side)} ${onHexes() ? "square" : ""}`,
    "aria-hidden": true,
  });

/** @param {Json} piece @returns {string} */
export function summary(piece) {
  if (onHexes()) return describeCounter(piece);
  const stats = ["spd", "mat", "def", "arm"].filter(
    (stat) => piece[stat] !== undefined && piece[stat] !== null,
  );
  return stats.map((stat) => `${stat.toUpperCase()} ${piece[stat]}`).join(" · ");
}

/** @param {Json} piece @param {() => unknown} onclick */
export function pieceRow(piece, onclick) {
  return h(
    "button.item",
    { key: piece.id, onclick },
    swatch(piece.side),
    h("span.name", null, piece.name ?? piece.id),
    h("small", null, summary(piece)),
  );
}

const choices = remember((/** @type {Json[]} */ all, /** @type {string[]} */ ...sideNames) =>
  sides().map((side, i) =>
    h(
      "optgroup",
      { label: sideNames[i] },
      all
        .filter((piece) => inPlay(piece) && piece.side === side && piece.list !== "leaders")
        .map((piece) => h("option", { key: piece.id, value: piece.id }, piece.name ?? piece.id)),
    ),
  ),
);

/** @param {string} label */
export function piecePicker(label) {
  const groups = choices(pieces(), ...sides().map(sideName));
  const onchange = (/** @type {any} */ event) => pick(event.target.value || null);
  return field(
    label,
    h(
      "select",
      { value: subject()?.id ?? "", onchange, "aria-label": label },
      h("option", { value: "" }, t("pick")),
      groups,
    ),
  );
}

/** What the odds are of, and which leader rides along. */
export function goalPicker() {
  const goals = (vocabulary(position().game)?.goals ?? []).map((/** @type {string} */ one) => [
    one,
    t(`goal.${one}`),
  ]);
  const by = subject();
  const leaders = standing().filter(
    (one) => one.list === "leaders" && one.side === by?.side && by?.at.includes([one.at].flat()[0]),
  );
  return row(
    segments(t("goal"), goal(), goals, (chosen) => update({ goal: chosen, preview: 0 })),
    leaders.length > 0 &&
      app.tab !== "referee" &&
      selectField(
        term("leader"),
        app.leader,
        [
          ["", t("alone")],
          ...leaders.map((one) => /** @type {[string, string]} */ ([one.id, one.name ?? one.id])),
        ],
        (leader) => update({ leader }),
      ),
  );
}

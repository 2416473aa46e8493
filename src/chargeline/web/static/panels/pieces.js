// Naming and picking pieces in a panel, and saying what is wrong with them.

import { culprits } from "../board/marks.js";
import { lastGood, latest, vocabulary } from "../engine/answers.js";
import { askAbout, gameOf, update } from "../state.js";
import { pick } from "../table/arrange.js";
import {
  byName,
  inPlay,
  nameOf,
  named,
  pieces,
  sideClass,
  sideName,
  sides,
  standing,
  subject,
} from "../table/pieces.js";
import { goal } from "../table/questions.js";
import { button, field, row, segments, selectField } from "../ui/controls.js";
import { h, remember, textOf } from "../ui/dom.js";
import { trouble } from "../ui/trouble.js";
import { t, term } from "../words.js";

/** @param {State} state @param {string} side */
export const swatch = (state, side) =>
  h("span.swatch", { class: sideClass(state, side), "aria-hidden": true });

/** @param {State} state @param {Piece} piece @param {() => unknown} onclick */
export const pieceRow = (state, piece, onclick) =>
  h(
    "button.item",
    { key: piece.id, onclick },
    swatch(state, piece.side),
    h("span.name", null, named(piece)),
    h("small", null, gameOf(state).summary(piece)),
  );

const groups = remember(
  (/** @type {Piece[]} */ all, /** @type {string[]} */ order, /** @type {string} */ _lang) =>
    order.map((side) =>
      h(
        "optgroup",
        { label: sideName(side) },
        all
          .filter((piece) => inPlay(piece) && piece.side === side && piece.list !== "leaders")
          .map((piece) => h("option", { key: piece.id, value: piece.id }, named(piece))),
      ),
    ),
);

/** @param {State} state @param {string} label */
export function piecePicker(state, label) {
  const onchange = (/** @type {Event} */ event) => pick(state, textOf(event) || null);
  const options = [
    h("option", { value: "" }, t("pick")),
    groups(pieces(state), sides(state), sides(state).map(sideName).join()),
  ];
  return field(
    label,
    h("select", { value: subject(state)?.id ?? "", onchange, "aria-label": label }, options),
  );
}

/** What the odds are of, and which leader rides along. @param {State} state */
export function goalPicker(state) {
  /** @type {Labelled[]} */
  const goals = (vocabulary(state, state.table.position.game)?.goals ?? []).map((one) => [
    one,
    t(`goal.${one}`),
  ]);
  const by = subject(state);
  const leaders = standing(state).filter(
    ({ list, side, at }) => list === "leaders" && side === by?.side && [...by.at].includes(at[0]),
  );
  return row(
    segments(t("goal"), goal(state), goals, (chosen) => askAbout(state, { goal: chosen })),
    leaders.length > 0 &&
      (state.tab === "can" || (state.tab === "plans" && state.asking.search === "plan")) &&
      selectField(
        term("leader"),
        state.asking.leader,
        [["", t("alone")], ...byName(leaders)],
        (leader) => askAbout(state, { leader }),
      ),
  );
}

/** As `trouble`, about the open table: a piece or a chart at fault is one tap from its form. @param {State} state @param {Failure} answer */
export function tableTrouble(state, answer) {
  /** @param {string | null} id */
  function mend(id) {
    update(state, { tab: "setup" });
    pick(state, id);
  }
  return trouble(state, answer, (fault) => {
    const [id] = culprits(state, fault);
    if (id)
      return state.tab === "setup" && state.selected === id
        ? null
        : button(t("mend", { name: nameOf(state, id) }), () => mend(id), { class: "link" });
    return fault.path && h("code", null, fault.path);
  });
}

/** What is wrong with the position itself, if anything. @param {State} state */
export function positionFaults(state) {
  const answer = latest(state, "scene")?.answer;
  return answer && !answer.ok ? answer : null;
}

/** As `tableTrouble`, unless the position's own faults are the cause and are shown already. @param {State} state @param {Failure} answer */
export const searchTrouble = (state, answer) =>
  !positionFaults(state) && tableTrouble(state, answer);

/** Says so when a photo's error could change the ruling on this charge. @param {State} state @param {string} target */
export function closeCall(state, target) {
  const known = latest(state, "proof");
  const doubt = known?.fresh && known.request.target === target && lastGood(state, "proof")?.doubt;
  return doubt && h("p.note", null, doubt.text);
}

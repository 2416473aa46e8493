// The pad for entering real dice, or rolling them.

import { update } from "../state.js";
import { enterDie, playDice, rollForMe } from "../table/dice.js";
import { isSettled } from "../table/record.js";
import { REPEATS, button, field, hint, iconButton, input, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";

/** Each face's pips, as places on a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face 0 for a die that is still to come. */
function die(face) {
  const pips = PIPS[face].map((place) =>
    h("circle", { cx: 7 + (place % 3) * 5, cy: 7 + Math.floor(place / 3) * 5, r: 1.9 }),
  );
  return h(
    "svg.die",
    { viewBox: "0 0 24 24", class: !face && "blank", "aria-hidden": true },
    h("rect", { x: 1, y: 1, width: 22, height: 22, rx: 5 }),
    pips,
  );
}

/** @param {State} state */
const takeBack = (state) =>
  iconButton(
    "undo",
    t("dice.back"),
    () => update(state, { dice: state.dice.slice(0, -1) }),
    REPEATS,
  );

/** Its faces take dice even while the last roll is on its way. @param {State} state @param {number} count @param {Scene["needs"]} needs */
export function dicePad(state, count, needs) {
  const { dice } = state;
  const faces = [1, 2, 3, 4, 5, 6].map((face) =>
    h(
      "button",
      { "aria-label": t("dice.face", { face }), onclick: () => enterDie(state, face) },
      die(face),
    ),
  );
  const shown = Array.from({ length: Math.max(count, dice.length) }, (_, i) => die(dice[i] ?? 0));
  const props = { class: "primary", disabled: !isSettled(state) };
  return [
    h(
      "div.rolled",
      null,
      h(
        "span",
        { role: "img", "aria-label": t("dice.so-far", { dice: dice.join(" "), count }) },
        shown,
      ),
      dice.length > 0 && takeBack(state),
      dice.length >= count && isSettled(state)
        ? button(t("dice.use"), () => playDice(state), props)
        : button(t("dice.roll"), () => rollForMe(state), { ...props, icon: "referee" }),
    ),
    h("div.faces", { role: "group", "aria-label": t("dice.enter"), ...REPEATS }, faces),
    needs.length > 0 &&
      h(
        "p.needs",
        { "aria-busy": !isSettled(state) },
        needs.map(({ text }) => h("span", null, text)),
      ),
  ];
}

/** @param {State} state */
export const diceNote = (state) =>
  h(
    "details.aside",
    { open: Boolean(state.note) || null },
    h("summary", null, t("dice.note")),
    row(
      field(
        t("dice.note-label"),
        input(state.note, (note) => update(state, { note }), { live: true, maxlength: 200 }),
      ),
    ),
  );

/** Dice that were entered ahead, when a decision came first. @param {State} state */
export const spareDice = (state) =>
  state.dice.length > 0 &&
  !state.playing &&
  h(
    "div.rolled",
    null,
    hint(t("dice.spare")),
    h("span", null, state.dice.map(die)),
    takeBack(state),
  );

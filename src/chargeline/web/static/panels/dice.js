// Entering real dice, or rolling them.

import { app, update } from "../state.js";
import { awaiting, play } from "../table/record.js";
import { button, field, iconButton, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";

/** Each face's pips, as places on a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

let note = "";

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

/** @param {number[]} dice */
function send(dice) {
  play([`roll ${awaiting()?.purpose} ${dice.join(" ")}${note.trim() && ` note ${note}`}`]);
  note = "";
  update({ dice: [] });
}

/** The last die plays the roll. @param {number} face */
export function enterDie(face) {
  const dice = [...app.dice, face];
  if (dice.length === awaiting()?.dice) send(dice);
  else update({ dice });
}

export function rollForMe() {
  const dice = [...app.dice];
  while (dice.length < awaiting()?.dice) {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    // 252 is a multiple of 6, so no face is favoured.
    if (byte < 252) dice.push((byte % 6) + 1);
  }
  send(dice);
}

/** @param {number} count */
export function dicePad(count) {
  const faces = [1, 2, 3, 4, 5, 6].map((face) =>
    h(
      "button",
      { "aria-label": t("dice.face", { face }), onclick: () => enterDie(face) },
      die(face),
    ),
  );
  const oninput = (/** @type {any} */ event) => (note = event.target.value);
  return [
    h(
      "div.rolled",
      null,
      h(
        "span",
        { role: "img", "aria-label": t("dice.so-far", { dice: app.dice.join(" "), count }) },
        Array.from({ length: count }, (_, i) => die(app.dice[i] ?? 0)),
      ),
      app.dice.length > 0 &&
        iconButton("undo", t("dice.back"), () => update({ dice: app.dice.slice(0, -1) })),
      button(t("dice.roll"), rollForMe, { class: "primary", icon: "referee" }),
    ),
    h("div.faces", { role: "group", "aria-label": t("dice.enter") }, faces),
    h(
      "details.aside",
      null,
      h("summary", null, t("dice.note")),
      row(field(t("dice.note-label"), h("input", { value: note, oninput, maxlength: 200 }))),
    ),
  ];
}

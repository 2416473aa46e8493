// A La Bataille unit's or leader's values, state and place.

import { call, vocabulary } from "../engine/answers.js";
import { edit, editEntry } from "../table/editing.js";
import { bookkeeping, identity, pieceForm, setField } from "../table/piece-form.js";
import { named } from "../table/pieces.js";
import {
  button,
  fold,
  folds,
  grid,
  hint,
  iconButton,
  measureField,
  row,
  section,
  selectField,
  textField,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { labelOf, labelled } from "../ui/fields.js";
import { listed, t, termed, word } from "../words.js";
import { nationsOf } from "./chart.js";
import { formationOf } from "./counters.js";
import { layOut, stackIn, turn } from "./grid.js";

const LONGEST_LINE = 12;
const VALUES = {
  cavalry: ["increments", "full", "movement", "melee", "lance", "morale"],
  other: ["increments", "full", "movement", "fire", "square-fire", "melee", "morale"],
};

/** @param {State} state @param {Counter} piece */
const nation = (state, piece) => [
  textField(
    labelOf({ key: "nation" }),
    piece.nation && word(piece.nation),
    (text) => setField(state, piece.id, ["nation"], text),
    {
      placeholder: word(piece.side),
      list: "nations",
    },
  ),
  h(
    "datalist",
    { id: "nations" },
    nationsOf(state, state.table.position.chart).map((one) => h("option", { value: word(one) })),
  ),
];

/** @param {State} state @param {Counter} piece */
const hexField = (state, piece) =>
  textField(t("unit.at"), [piece.at ?? []].flat().join(" "), (text) =>
    setField(state, piece.id, ["at"], listed(text.normalize("NFKC").toUpperCase())),
  );

/** @param {State} state @param {string} id @param {number} hours */
export const turnUnit = (state, id, hours) =>
  editEntry(state, id, (/** @type {CounterEntry} */ one) => turn(state, one, hours));

/** Edit a unit, and then turn it an hour if the engine says that it cannot face that way. @param {State} state @param {string} id @param {(unit: CounterEntry) => unknown} edits */
async function editAndFace(state, id, edits) {
  const stroke = {};
  await editEntry(state, id, edits, stroke);
  const { position } = state.table;
  const answer = await call(state, "read", { scenario: position });
  const askew =
    answer.ok &&
    answer.faults.find(
      ({ code, data }) => code.startsWith("position.needs-") && [data.ids].flat().includes(id),
    );
  if (askew && position === state.table.position)
    editEntry(
      state,
      id,
      (/** @type {CounterEntry} */ unit) =>
        turn(state, unit, Number(askew.data.right) - (unit.facing ?? 12)),
      stroke,
    );
}

/** @param {State} state @param {Counter} unit */
function formationField(state, unit) {
  const formations = vocabulary(state, "bataille")?.formations[unit.arm ?? ""];
  return selectField(
    labelOf({ key: "formation" }),
    formationOf(unit),
    termed(formations),
    (formation) =>
      editAndFace(state, unit.id, (one) => {
        one.formation = formation;
        layOut(state, one, 1);
      }),
  );
}

/** @param {State} state @param {Counter} unit */
export function unitForm(state, unit) {
  const form = pieceForm(
    state,
    unit,
    labelled("bataille", vocabulary(state, "bataille")?.fields.units),
  );
  const values = VALUES[unit.arm === "cavalry" ? "cavalry" : "other"];
  form.skip(
    "nation",
    "facing",
    "formation",
    ...(unit.arm === "cavalry" ? ["fire", "square-fire"] : ["lance", "reacted"]),
  );
  return [
    identity(state, unit, form),
    grid(3, form.take("arm"), nation(state, unit), form.take("tags")),
    grid(values.length > 6 ? 4 : 3, form.take(...values)),
    section(t("unit.state"), grid(3, formationField(state, unit), form.take("order", "readiness"))),
    unit.at?.length > 0 && [place(state, unit), stack(state, unit)],
    form.rest(),
    folds(bookkeeping(state, unit)),
  ];
}

/** @param {State} state @param {Counter} unit */
function place(state, unit) {
  /** @type {Labelled[]} */
  const hours = Array.from({ length: 12 }, (_, i) => [
    String(i + 1),
    t("unit.hour", { hour: i + 1 }),
  ]);
  /** @param {number} length */
  const lengthen = (length) =>
    editEntry(state, unit.id, (/** @type {CounterEntry} */ one) =>
      layOut(state, one, Math.min(Math.round(length), LONGEST_LINE)),
    );
  return row(
    hexField(state, unit),
    unit.formation === "line" &&
      measureField(t("unit.length"), unit.at.length, lengthen, { least: 1 }),
    selectField(labelOf({ key: "facing" }), unit.facing, hours, (hour) =>
      turnUnit(state, unit.id, Number(hour) - (unit.facing ?? 12)),
    ),
    iconButton("left", t("unit.turn-left"), () => turnUnit(state, unit.id, -2), {
      class: "outlined",
      "data-repeats": true,
    }),
    iconButton("right", t("unit.turn-right"), () => turnUnit(state, unit.id, 2), {
      class: "outlined",
      "data-repeats": true,
    }),
  );
}

/** A stack's order is the file's. @param {State} state @param {Counter} unit */
function stack(state, unit) {
  const [top] = stackIn(state, unit.at[0]).filter(
    ({ list, side }) => list === "units" && side === unit.side,
  );
  const raise = () =>
    edit(state, ({ units = [] }) => {
      const [raised] = units.splice(
        units.findIndex(({ id }) => id === unit.id),
        1,
      );
      units.splice(
        units.findIndex(({ id }) => id === top.id),
        0,
        raised,
      );
    });
  return (
    top &&
    top.id !== unit.id &&
    row(button(t("unit.raise", { name: named(top) }), raise, { icon: "arrow" }))
  );
}

/** @param {State} state @param {Counter} leader */
export function leaderForm(state, leader) {
  const form = pieceForm(
    state,
    leader,
    labelled("leader", vocabulary(state, "bataille")?.fields.leaders),
  );
  form.skip("nation");
  return [
    identity(state, leader, form),
    form.rest(),
    hint(t("leader.hint")),
    grid(2, nation(state, leader), hexField(state, leader)),
    folds(bookkeeping(state, leader)),
  ];
}

/** What the players say has happened to a unit outside a charge. @param {State} state @param {Counter} unit */
export function unitCard(state, unit) {
  const form = pieceForm(
    state,
    unit,
    labelled("bataille", vocabulary(state, "bataille")?.fields.units),
  );
  return fold(
    t("card", { name: named(unit) }),
    `${labelOf({ key: "increments" })} ${unit.increments ?? "?"}`,
    grid(2, form.take("increments"), formationField(state, unit), form.take("order", "readiness")),
  );
}

// A La Bataille unit's or leader's values, state and place.

import { formationOf } from "../board/counters.js";
import { editAndFace, editEntry, layOut, turn } from "../table/arrange.js";
import { position, put } from "../table/history.js";
import {
  chip,
  grid,
  hint,
  iconButton,
  measureField,
  section,
  selectField,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, vocabulary, word } from "../words.js";
import { nationsOf } from "./chart-form.js";
import { bookkeeping, identity, pieceFields, terms } from "./fields.js";

const MODS = ["square", "stand", "morale", "recall", "fire", "melee"];
const LONGEST_LINE = 12;

/** @param {string} name */
const label = (name) => t(`unit.${name}`);

/** @param {Json} piece */
function nation(piece) {
  const options = nationsOf(position().chart).map((one) => h("option", { value: word(one) }));
  return [
    pieceFields(piece).text("nation", label("nation"), {
      value: piece.nation && word(piece.nation),
      placeholder: word(piece.side),
      list: "nations",
    }),
    h("datalist", { id: "nations" }, options),
  ];
}

/** @param {Json} unit */
export function unitForm(unit) {
  const known = vocabulary("bataille") ?? {};
  const fields = pieceFields(unit);
  const values =
    unit.arm === "cavalry"
      ? ["increments", "full", "movement", "melee", "lance", "morale"]
      : ["increments", "full", "fire", "square-fire", "melee", "morale"];
  const turner = (/** @type {"left" | "right"} */ way, /** @type {number} */ hours) =>
    iconButton(way, t(`unit.turn-${way}`), () => editEntry(unit.id, (one) => turn(one, hours)), {
      class: "outlined",
    });
  const hours = Array.from(
    { length: 12 },
    (_, i) => /** @type {[string, string]} */ ([String(i + 1), t("unit.hour", { hour: i + 1 })]),
  );
  return [
    identity(unit),
    grid(
      3,
      fields.choice("arm", terms(known.arms), "", label("arm")),
      nation(unit),
      fields.words("tags", label("tags")),
    ),
    grid(
      3,
      values.map((name) => fields.number(name, label(name))),
    ),
    section(
      label("state"),
      grid(
        3,
        selectField(label("formation"), formationOf(unit), terms(known.formations), (formation) =>
          editAndFace(unit.id, (one) => {
            one.formation = formation;
            layOut(one, 1);
          }),
        ),
        fields.choice("order", terms(known.orders), "good", label("order")),
        fields.choice("readiness", terms(known.readiness), "fresh", label("readiness")),
      ),
    ),
    unit.at?.length > 0 &&
      h(
        "div.row",
        null,
        fields.words("at", label("at")),
        unit.formation === "line" &&
          measureField(
            label("length"),
            unit.at.length,
            (length) =>
              editEntry(unit.id, (one) => layOut(one, Math.min(Math.round(length), LONGEST_LINE))),
            { least: 1 },
          ),
        selectField(label("facing"), unit.facing, hours, (hour) =>
          editEntry(unit.id, (one) => turn(one, Number(hour) - (one.facing ?? 12))),
        ),
        turner("left", -2),
        turner("right", 2),
      ),
    grid(
      3,
      fields.number("morale-level", label("morale-level"), { placeholder: "0" }),
      fields.number("worth", label("worth"), { placeholder: "1" }),
      unit.arm === "cavalry" &&
        chip(label("reacted"), Boolean(unit.reacted), (on) =>
          editEntry(unit.id, (one) => put(one, "reacted", on || undefined)),
        ),
    ),
    h("div.folds", null, fields.mods("mods", MODS, t("unit.mods")), bookkeeping(unit)),
  ];
}

/** @param {Json} leader */
export function leaderForm(leader) {
  const fields = pieceFields(leader);
  return [
    identity(leader),
    grid(
      3,
      ["morale", "melee", "cavalry"].map((bonus) =>
        fields.number(bonus, t(`leader.${bonus}`), { signed: true }),
      ),
    ),
    hint(t("leader.hint")),
    grid(2, nation(leader), fields.words("at", label("at"))),
    h("div.folds", null, bookkeeping(leader)),
  ];
}

// Set-up: the selected thing's form, or else the ways to add to the board.

import { grid } from "../board/spots.js";
import { view } from "../board/view.js";
import {
  addTerrain,
  finishOutline,
  readyMade,
  selectedTerrain,
} from "../gestures/shape-terrain.js";
import { startAfresh } from "../keep/files.js";
import { app, update } from "../state.js";
import { add, deploy, duplicate, pick, remove } from "../table/arrange.js";
import { onHexes, position, table } from "../table/history.js";
import { activeSide, piece, pieces, select, sideName, sides } from "../table/pieces.js";
import { cutRecord } from "../table/record.js";
import { button, chip, fold, hint, iconButton, row, section, segments } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, term, vocabulary } from "../words.js";
import { army } from "./army.js";
import { mapForm, tableForm } from "./board-form.js";
import { nationsOf } from "./chart-form.js";
import { modelForm } from "./model-form.js";
import { pictureForm } from "./picture-form.js";
import { pieceRow, swatch } from "./pieces.js";
import { terrainForm } from "./terrain-form.js";
import { leaderForm, unitForm } from "./unit-form.js";

// New pieces come with invented statistics, which their form shows at once.
const TROOPER = { spd: 6, mat: 6, def: 13, arm: 14, weapons: [{ id: "sword", pow: 11 }] };
const SOLO = { spd: 6, mat: 7, def: 14, arm: 15, boxes: 5, weapons: [{ id: "sword", pow: 12 }] };
const WARJACK = {
  type: "warjack",
  base: 50,
  spd: 5,
  mat: 6,
  def: 11,
  arm: 18,
  boxes: 30,
  focus: 3,
  weapons: [{ id: "axe", pow: 17 }],
};
const COUNTERS = {
  cavalry: { increments: 6, movement: 12, melee: 18, morale: 24 },
  infantry: { increments: 8, fire: 12, "square-fire": 8, melee: 14, morale: 31 },
  artillery: { increments: 2, fire: 12, melee: 4, morale: 26 },
};
const USUAL_ALLY = "austrian";
const UNIT_SIZE = 5;

export function setupPanel() {
  const [one, terrain] = [piece(app.selected), selectedTerrain()];
  const forms = /** @type {Record<string, (piece: Json) => Child>} */ ({
    models: modelForm,
    units: unitForm,
    leaders: leaderForm,
  });
  if (one) return h("div.stack.inspector", { key: one.id }, heading(one), forms[one.list](one));
  if (terrain)
    return h("div.stack.inspector", { key: terrain.id }, heading(terrain), terrainForm(terrain));
  return [
    recordNotice(),
    adding(),
    onHexes() ? painting() : drawing(),
    h("div.folds", null, roster(), army(), onHexes() ? mapForm() : tableForm(), pictureForm()),
  ];
}

/** @param {Json} one */
function heading(one) {
  return h(
    "header.heading",
    null,
    iconButton("back", t("setup.done"), () => select(null)),
    one.side && swatch(one.side),
    h("h2", null, one.name ?? one.id),
    iconButton("copy", t("setup.duplicate"), () => duplicate(one.id)),
    iconButton("remove", t("setup.delete"), () => remove(one.id)),
  );
}

function recordNotice() {
  const count = table().play.length;
  return (
    count > 0 &&
    h(
      "div.stack.note",
      null,
      h("p", null, t("setup.record", { count })),
      row(
        button(t("setup.afresh"), startAfresh),
        button(t("setup.clear"), () => cutRecord(0)),
      ),
    )
  );
}

/** The charts are by nation, and the coalition is none: its first counter is given one, as it is its statistics. */
function newcomersNation() {
  const mate = pieces().findLast((one) => one.side === activeSide());
  if (mate || activeSide() !== "coalition") return mate?.nation && { nation: mate.nation };
  const known = nationsOf(position().chart).filter((one) => one !== "french");
  return { nation: known.length && !known.includes(USUAL_ALLY) ? known[0] : USUAL_ALLY };
}

function adding() {
  const nation = onHexes() && newcomersNation();
  const adder = (/** @type {string} */ label, /** @type {() => unknown} */ act) =>
    button(label, act, { icon: "plus", disabled: onHexes() && !grid() });
  const buttons = onHexes()
    ? [
        ...Object.entries(COUNTERS).map(([arm, stats]) =>
          adder(term(arm), () => add("units", arm, { ...nation, arm, ...stats })),
        ),
        adder(term("leader"), () =>
          add("leaders", "leader", { ...nation, morale: 3, melee: 2, cavalry: 2 }),
        ),
      ]
    : [
        adder(term("model"), () => add("models", "solo", SOLO)),
        adder(t("setup.unit", { count: UNIT_SIZE }), () =>
          add("models", "unit", TROOPER, UNIT_SIZE),
        ),
        adder(term("warjack"), () => add("models", "warjack", WARJACK)),
      ];
  return section(
    t("setup.add"),
    segments(
      t("side"),
      activeSide(),
      sides().map((side) => [side, sideName(side)]),
      (side) => update({ side }),
    ),
    row(buttons),
  );
}

/** @param {string} name @param {string} kind */
function toolChip(name, kind, label = term(kind)) {
  return chip(
    label,
    app.tool?.kind === kind,
    (on) => update({ tool: on ? { name, kind } : null }),
    { class: `ground-chip ${kind}` },
  );
}

function drawing() {
  const shapeOf = (/** @type {string} */ kind) =>
    kind.startsWith("obst") ? "rect" : kind === "cloud" ? "circle" : "polygon";
  const { name = "", kind, points = [] } = app.tool ?? {};
  return section(
    term("terrain"),
    h(
      "div.chips",
      null,
      vocabulary("warmachine")?.terrain.map((/** @type {string} */ one) =>
        toolChip(shapeOf(one), one),
      ),
    ),
    kind && [
      segments(
        t("shape"),
        name,
        ["polygon", "rect", "circle"].map((shape) => [shape, t(`shape.${shape}`)]),
        (shape) => update({ tool: { name: shape, kind } }),
      ),
      hint(t(`shape.hint.${name}`)),
      row(
        name === "polygon" && points.length >= 3
          ? button(t("shape.finish"), finishOutline, { class: "primary" })
          : button(t("shape.ready-made"), () =>
              addTerrain(kind, readyMade(name, [view.x, view.y])),
            ),
      ),
    ],
  );
}

function painting() {
  const { hexes = [], hexsides = [] } = vocabulary("bataille") ?? {};
  return section(
    t("setup.paint"),
    h(
      "div.chips",
      null,
      [...hexes, "clear"].map((kind) => toolChip("hexes", kind)),
      hexsides.map((/** @type {string} */ kind) => toolChip("hexsides", kind)),
    ),
    app.tool?.kind && hint(t(`setup.paint.${app.tool.name}`)),
  );
}

function roster() {
  const [placed, waiting] = [true, false].map((on) =>
    pieces().filter((one) => Boolean(one.at?.length) === on),
  );
  const terrain = (position().terrain ?? []).map((/** @type {Json} */ one) =>
    h(
      "button.item",
      { key: one.id, onclick: () => pick(one.id) },
      h("span.name", null, one.name ?? one.id),
      h("small", null, term(one.kind)),
    ),
  );
  return [
    placed.length + terrain.length > 0 &&
      fold(
        t("setup.pieces"),
        placed.length + terrain.length,
        h(
          "div.items",
          null,
          placed.map((one) => pieceRow(one, () => pick(one.id))),
          terrain,
        ),
      ),
    waiting.length > 0 &&
      fold(
        t("setup.reserve"),
        waiting.length,
        hint(t("setup.reserve-hint")),
        h(
          "div.items",
          null,
          waiting.map((one) => pieceRow(one, () => deploy(one))),
        ),
      ),
  ];
}

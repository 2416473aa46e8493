// The keyboard. Keys are left alone while a field or a dialog has them.

import { atHour, carried } from "../board/points.js";
import { centres, wholeBoard } from "../board/spots.js";
import { pan, show, zoom } from "../board/view.js";
import { saveFile } from "../keep/files.js";
import { openKeys } from "../panels/menu.js";
import { app, atRest, update } from "../state.js";
import {
  dragged,
  duplicate,
  editEntry,
  pick,
  remove,
  shiftTerrain,
  turn,
} from "../table/arrange.js";
import { onHexes, redo, table, undo } from "../table/history.js";
import { inPlay, piece, select, standing } from "../table/pieces.js";
import { awaiting, seek, stepsShown } from "../table/record.js";
import { enterDie, rollForMe } from "../panels/dice.js";
import { putDown } from "./drag-piece.js";
import { finishOutline, selectedTerrain } from "./shape-terrain.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (
    app.screen !== "table" ||
    app.dialog ||
    event.altKey ||
    target.matches("input, select, textarea")
  )
    return;
  const act = event.ctrlKey || event.metaKey ? command(event) : plain(event, target);
  if (!act) return;
  event.preventDefault();
  act();
}

/** @param {KeyboardEvent} event */
function command({ key, shiftKey }) {
  return { z: shiftKey ? redo : undo, y: redo, s: saveFile }[key.toLowerCase()];
}

/** @param {KeyboardEvent} event @param {HTMLElement} target @returns {(() => unknown) | undefined} */
function plain({ key, shiftKey }, target) {
  const id = app.selected;
  if (key in ARROWS) return arrow(ARROWS[key], shiftKey, target);
  if (app.tab === "referee" && awaiting()?.kind === "roll") {
    if (/^[1-6]$/.test(key)) return () => enterDie(Number(key));
    if (key === "r") return rollForMe;
  }
  if (app.tab === "setup" && id) {
    if (key === "Delete" || key === "Backspace") return () => remove(id);
    if (key === "d") return () => duplicate(id);
    if ((key === "q" || key === "e") && piece(id)?.list === "units")
      return () => editEntry(id, (unit) => turn(unit, key === "q" ? -2 : 2));
  }
  if (key === "Enter" && app.tool?.name === "polygon" && !target.matches("button"))
    return finishOutline;
  return {
    Escape: () => (app.tool || app.aim ? update(atRest()) : select(null)),
    n: () => cycle(1),
    p: () => cycle(-1),
    "+": () => zoom(1.3),
    "=": () => zoom(1.3),
    "-": () => zoom(1 / 1.3),
    0: showWholeBoard,
    Home: () => seek(0),
    End: () => seek(table().play.length),
    "?": openKeys,
  }[key];
}

export function showWholeBoard() {
  const box = wholeBoard();
  if (box) show(box);
}

/** @param {number} by */
function cycle(by) {
  const all = standing();
  const now = all.findIndex((one) => one.id === app.selected);
  pick(all.at(now < 0 && by < 0 ? -1 : (now + by) % all.length)?.id ?? null);
}

/** Arrows move what is selected, or step through the record, or pan. @param {Point} way @param {boolean} far @param {HTMLElement} target */
function arrow(way, far, target) {
  const [one, terrain] = [piece(app.selected), app.tab === "setup" && selectedTerrain()];
  const movable = app.tab === "setup" || (app.tab === "can" && !(onHexes() && stepsShown()));
  if (app.tab === "referee" && way[0]) return () => seek(stepsShown() + way[0]);
  if (target.closest(".panel") && !way[0]) return undefined;
  /** @type {Point} */
  const step = [way[0] * (far ? 1 : 0.1), way[1] * (far ? 1 : 0.1)];
  if (terrain)
    return () => editEntry(terrain.id, (shape) => shiftTerrain(shape, terrain, [0, 0], step));
  if (!one || !inPlay(one) || !movable) return () => pan(way[0] * -60, way[1] * -60);
  return () => {
    const [from = step] = onHexes() ? centres(one.at) : [];
    // Where an arrow points between two hexes, leaning one way and back makes its opposite undo it.
    const to = onHexes()
      ? atHour(carried(from, [0, 0], way), way[0] + way[1] > 0 ? 5 : 11, 0.05)
      : carried(from, [0, 0], step);
    const at = dragged(one, from, to);
    if (at) putDown(one.id, at);
  };
}

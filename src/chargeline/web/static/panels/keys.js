// The keyboard. Keys are left alone while a field or a dialog has them.

import { showWholeBoard } from "../board/board.js";
import { pan, zoom } from "../board/view.js";
import { saveFile } from "../keep/files.js";
import { gameOf, newDecision, update } from "../state.js";
import { duplicate, pick } from "../table/arrange.js";
import { enterDie, rollForMe } from "../table/dice.js";
import { remove } from "../table/editing.js";
import { redo, undo } from "../table/history.js";
import { select, standing } from "../table/pieces.js";
import { awaiting, seek } from "../table/record.js";
import { isField } from "../ui/presses.js";
import { openKeys } from "./menu.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {State} state @param {KeyboardEvent} event */
export function onKey(state, event) {
  if (state.screen !== "table" || state.dialog || event.altKey || isField(event.target)) return;
  const commands = { z: event.shiftKey ? redo : undo, y: redo, s: saveFile };
  const act =
    event.ctrlKey || event.metaKey
      ? commands[/** @type {keyof typeof commands} */ (event.key.toLowerCase())]
      : plain(state, event);
  if (!act) return;
  event.preventDefault();
  act(state);
  update(state);
}

/** @param {State} state @param {KeyboardEvent} event @returns {((state: State) => unknown) | undefined} */
function plain(state, event) {
  const [{ key }, id, target] = [event, state.selected, /** @type {HTMLElement} */ (event.target)];
  if (key in ARROWS) return arrow(state, ARROWS[key], event.shiftKey, target);
  // Dice may be typed ahead of the roll that they are for.
  if (
    state.tab === "referee" &&
    (awaiting(state)?.kind === "roll" || state.playing || state.dice.length) &&
    !event.repeat
  ) {
    if (/^[1-6]$/.test(key)) return () => enterDie(state, Number(key));
    if (key === "r") return rollForMe;
  }
  if (state.tab === "setup" && id) {
    if (key === "Delete" || key === "Backspace") return () => remove(state, [id]);
    if (key === "d") return () => duplicate(state, id);
  }
  /** @type {Record<string, (state: State) => unknown>} */
  const keys = {
    Escape: () => (state.tool || state.proof ? update(state, newDecision()) : select(state, null)),
    n: () => cycle(state, 1),
    p: () => cycle(state, -1),
    "+": () => zoom(state.view, 1.3),
    "=": () => zoom(state.view, 1.3),
    "-": () => zoom(state.view, 1 / 1.3),
    0: showWholeBoard,
    Home: () => seek(state, 0),
    End: () => seek(state, state.table.play.length),
    "?": openKeys,
  };
  return (
    (key === "Enter" && target.matches("button") ? undefined : gameOf(state).key(state, key)) ??
    keys[key]
  );
}

/** @param {State} state @param {number} by */
function cycle(state, by) {
  const all = standing(state);
  const now = all.findIndex(({ id }) => id === state.selected);
  pick(state, all.at(now < 0 && by < 0 ? -1 : (now + by) % all.length)?.id ?? null);
}

/** Arrows move what is selected, or step through the record, or pan. @param {State} state @param {Point} way @param {boolean} far @param {HTMLElement} target */
function arrow(state, way, far, target) {
  if (state.tab === "referee" && way[0]) return () => seek(state, state.shown + way[0]);
  if (target.closest(".panel") && !way[0]) return undefined;
  const nudge = state.tab !== "referee" && gameOf(state).nudge(state, way, far);
  return nudge || (() => pan(state.view, way[0] * -60, way[1] * -60));
}

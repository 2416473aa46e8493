// La Bataille, hex by hex: tap a marked hex to enter it, or tap out a retreat or a pursuit.

import { hexAt, piecesAt } from "../board/spots.js";
import { app, update } from "../state.js";
import { subject } from "../table/analysis.js";
import { position } from "../table/history.js";
import { hexOf } from "../table/notation.js";
import { awaiting, play, scene } from "../table/record.js";

/** The step for each hex that can be entered next; one with no turn where there is a choice. */
export function nextHexes() {
  /** @type {Map<string, string>} */
  const steps = new Map();
  for (const step of scene()?.ahead ?? []) {
    const to = hexOf(step);
    if (to && (!to.facing || !steps.has(to.hex))) steps.set(to.hex, step);
  }
  return steps;
}

/** Whether taps on the map make a path of the player's own. */
export const tracing = () => awaiting()?.purpose === "retreat" || app.tool?.name === "pursue";

/** @param {Point} point @returns {Gesture | null} */
export function ride(point) {
  const hex = hexAt(point);
  if (!hex) return null;
  if (tracing()) {
    const back = app.path.indexOf(hex);
    return {
      tap: () =>
        update({ path: back < 0 ? [...app.path, hex] : app.path.slice(0, back), refused: null }),
    };
  }
  const enemy = piecesAt(point)
    .map(({ id }) => `target ${id}`)
    .find((step) => awaiting()?.choices.includes(step));
  const marcher = position().phase === "movement" && !piecesAt(point).length && subject();
  const step = enemy ?? nextHexes().get(hex) ?? (marcher && `march ${marcher.id} ${hex}`);
  return step ? { tap: () => play([step]) } : null;
}

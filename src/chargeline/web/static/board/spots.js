// Where things are on the board, in either game, and what lies under a finger.

import { want } from "../answers.js";
import { onHexes, position } from "../table/history.js";
import { standing } from "../table/pieces.js";
import { remember } from "../ui/dom.js";
import { apart, around, flip, middle } from "./points.js";
import { pixels, view } from "./view.js";

/** @typedef {{top: string, hexes: Map<string, Point>}} Grid Neighbouring centres are 1 apart. */

const indexed = remember((/** @type {Json | null} */ answer) =>
  answer?.ok
    ? {
        top: answer.top,
        hexes: new Map(answer.hexes.map((/** @type {any[]} */ [label, x, y]) => [label, [x, y]])),
      }
    : null,
);

/** @param {Json | undefined} map */
export const gridRequest = (map) => ({ size: map?.size, labels: map?.labels });

/** @returns {Grid | null} */
export const grid = () => indexed(want("grid", "grid", gridRequest(position().map)).answer);

/** @param {string} label */
export const centreOf = (label) => grid()?.hexes.get(label);

/** @param {string | string[]} labels @returns {Point[]} */
export const centres = (labels) =>
  [labels]
    .flat()
    .map(centreOf)
    .filter((centre) => centre !== undefined);

/** The labels of the hexes within `reach` of a point, nearest first. @param {Point} point */
export function hexesNear(point, reach = 0.58) {
  return [...(grid()?.hexes ?? [])]
    .filter(([, centre]) => apart(centre, point) <= reach)
    .sort((a, b) => apart(a[1], point) - apart(b[1], point))
    .map(([label]) => label);
}

/** @param {Point} point @returns {string | undefined} */
export const hexAt = (point) => hexesNear(point)[0];

/** @param {Json} model */
export const radius = (model) => (Number(model.base) || 30) / 50.8;

/** Where an `at` is drawn. @param {any} at @returns {Point | undefined} */
export function spotOf(at) {
  if (!onHexes()) return flip(at);
  const points = centres(at);
  return points.length ? middle(points) : undefined;
}

/** How far to keep clear of a piece's centre. @param {Json} piece */
export const girth = (piece) => (onHexes() ? 0.42 : radius(piece));

/** The pieces under a point, the likeliest first. @param {Point} point */
export function piecesAt(point) {
  if (onHexes()) {
    const hex = hexAt(point);
    return standing().filter((piece) => [piece.at].flat().includes(hex));
  }
  const gap = (/** @type {Json} */ model) => apart(flip(model.at), point) - radius(model);
  return standing()
    .filter((model) => gap(model) < pixels(8))
    .sort((a, b) => gap(a) - gap(b));
}

/** @returns {Point} */
export const tableSize = () => position().table ?? [48, 48];

/** @returns {Box | null} */
export function wholeBoard() {
  if (!onHexes()) return around([[0, 0], flip(tableSize())], 1);
  const hexes = grid()?.hexes;
  return hexes ? around([...hexes.values()], 1) : null;
}

/** The pieces with room to move, or the middle of an empty board. @returns {Box | null} */
export function action() {
  const whole = wholeBoard();
  if (!whole) return null;
  const spots = standing().flatMap((piece) => (onHexes() ? centres(piece.at) : [flip(piece.at)]));
  const centre = middle(
    spots.length
      ? spots
      : [
          [whole.left, whole.top],
          [whole.right, whole.bottom],
        ],
  );
  const snug = view.width < 500 ? 0.7 : 1;
  const box = around([...spots, centre], (onHexes() ? 2 : 3.5) * snug);
  const least = (onHexes() ? 9 : 16) * snug * (spots.length ? 1 : 1.4);
  const [wider, taller] = [box.right - box.left, box.bottom - box.top].map(
    (size) => Math.max(0, least - size) / 2,
  );
  return {
    left: box.left - wider,
    right: box.right + wider,
    top: box.top - taller,
    bottom: box.bottom + taller,
  };
}

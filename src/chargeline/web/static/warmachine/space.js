// Where models are on the table, what lies under a finger, and where there is room for another.

import { apart, around, atHour, flip, inside } from "../board/points.js";
import { pixels } from "../board/view.js";
import { standing } from "../table/pieces.js";
import { rounded } from "../words.js";
import { outline } from "./terrain.js";

// Within so many pixels of a finger, a base is a candidate.
const REACH = 8;
const FINGER = 11;

/** @param {State} state */
export const models = (state) => /** @type {Model[]} */ (standing(state));

/** @param {State} state @param {string | null | undefined} id */
export const model = (state, id) => models(state).find((one) => one.id === id);

/** @param {{id: string, base?: number}} model */
export const radius = ({ base }) => (Number(base) || 30) / 50.8;

/** @param {Position} position @returns {Point} */
export const tableSize = ({ table }) => table ?? [48, 48];

/** @param {State} state */
export const bounds = (state) => around([[0, 0], flip(tableSize(state.table.position))], 1);

/** The models under a point, the likeliest first. Bases large enough to tap singly give just one. @param {State} state @param {Point} point */
export function modelsAt(state, point) {
  /** @param {Model} one */
  const gap = (one) => apart(flip(one.at), point) - radius(one);
  const near = models(state)
    .filter((one) => gap(one) < pixels(state.view, REACH))
    .sort((a, b) => gap(a) - gap(b));
  return near.length && radius(near[0]) > pixels(state.view, FINGER) ? near.slice(0, 1) : near;
}

/** An `at` near `point` that is clear of bases and terrain. @param {Position} draft @param {Point} point @param {{id: string, base?: number}} newcomer @returns {Point} */
export function freeSpot(draft, point, newcomer) {
  const [r, size] = [radius(newcomer), tableSize(draft)];
  const outlines = (draft.terrain ?? []).map(outline);
  const [x, y] = flip(point).map((at, axis) =>
    Math.max(r, Math.min(Math.round(at * 2) / 2, size[axis] - r)),
  );
  /** @param {Point} spot */
  const isFree = (spot) =>
    spot.every((at, axis) => at >= r && at <= size[axis] - r) &&
    (draft.models ?? []).every((one) => !one.at || apart(one.at, spot) > r + radius(one) + 0.25) &&
    outlines.every((one) => !inside(flip(spot), one) && distanceTo(flip(spot), one) > r + 0.25);
  for (let ring = 0; ring < 60; ring += 0.75) {
    const spot = [3, 9, 4, 8, 2, 10, 6, 12].map((hour) => atHour([x, y], hour, ring)).find(isFree);
    if (spot) return [rounded(spot[0]), rounded(spot[1])];
  }
  return [x, y];
}

/** From a point to the nearest side of an outline. @param {Point} point @param {Point[]} corners */
function distanceTo([x, y], corners) {
  const distances = corners.map(([ax, ay], i) => {
    const [dx, dy] = [
      corners[(i + 1) % corners.length][0] - ax,
      corners[(i + 1) % corners.length][1] - ay,
    ];
    const share = Math.max(
      0,
      Math.min(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1), 1),
    );
    return apart([x, y], [ax + share * dx, ay + share * dy]);
  });
  return Math.min(...distances);
}

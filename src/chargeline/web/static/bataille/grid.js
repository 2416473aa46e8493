// Where hexes and counters are on the map, what lies under a finger, and how a counter is laid out.

import { apart, around, atHour, carried, middle } from "../board/points.js";
import { lastGood } from "../engine/answers.js";
import { standing } from "../table/pieces.js";
import { remember } from "../ui/dom.js";

/** @typedef {{top: string, hexes: Map<string, Point>, bounds: Box}} Grid Neighbouring centres are 1 apart. */

const indexed = remember((/** @type {Answers["grid"] | null} */ answer) => {
  const hexes = new Map(
    answer?.hexes.map(([label, x, y]) => [String(label), /** @type {Point} */ ([x, y])]),
  );
  return answer && { top: answer.top, hexes, bounds: around([...hexes.values()], 1) };
});

/** @param {HexMap | undefined} map */
export const gridRequest = (map) => ({ size: map?.size, labels: { ...map?.labels } });

/** Null until the engine has laid out the map. @param {State} state @returns {Grid | null} */
export const grid = (state) => indexed(lastGood(state, "grid"));

/** @param {State} state */
const counters = (state) => /** @type {Counter[]} */ (standing(state));

/** @param {State} state @param {string | null | undefined} id */
export const counter = (state, id) => counters(state).find((one) => one.id === id);

/** @param {State} state @param {readonly string[] | string | undefined} labels */
export const centres = (state, labels = []) =>
  [labels]
    .flat()
    .map((label) => grid(state)?.hexes.get(label))
    .filter((centre) => centre !== undefined);

/** Where an `at` is drawn. @param {State} state @param {readonly string[]} at */
export const spot = (state, at) =>
  centres(state, at).length ? middle(centres(state, at)) : undefined;

/** The labels of the hexes within `reach` of a point, nearest first. @param {State} state @param {Point} point */
export const hexesNear = (state, point, reach = 0.58) =>
  [...(grid(state)?.hexes ?? [])]
    .filter(([, centre]) => apart(centre, point) <= reach)
    .sort((a, b) => apart(a[1], point) - apart(b[1], point))
    .map(([label]) => label);

/** @param {State} state @param {Point} point @returns {string | undefined} */
export const hexAt = (state, point) => hexesNear(state, point)[0];

/** The stack in a hex, from the top. @param {State} state @param {string | undefined} hex */
export const stackIn = (state, hex) =>
  counters(state).filter(({ at }) => [at].flat().includes(hex ?? ""));

/** A counter's hexes after a drag, or null where it would leave the map. @param {State} state @param {Counter} one @param {Point} from @param {Point} to */
export function dragged(state, one, from, to) {
  const [start, end] = [from, to].map((point) => centres(state, hexAt(state, point))[0]);
  const hexes =
    start && end
      ? centres(state, one.at).map((centre) => hexAt(state, carried(centre, start, end)))
      : [];
  return hexes.length && hexes.every((hex) => hex !== undefined) ? hexes : null;
}

/** String a unit out from its first hex, square to its facing. @param {State} state @param {CounterEntry} unit @param {number} length */
export function layOut(state, unit, length) {
  const [first] = centres(state, unit.at);
  if (!first) return;
  /** @param {number} hours */
  const toSide = (hours) =>
    Array.from({ length }, (_, i) =>
      hexAt(state, atHour(first, (unit.facing ?? 12) + hours, i)),
    ).filter((hex) => hex !== undefined);
  unit.at =
    [toSide(3), toSide(-3)].find((hexes) => hexes.length === length) ?? toSide(3).slice(0, 1);
}

/** @param {State} state @param {CounterEntry} unit @param {number} hours */
export function turn(state, unit, hours) {
  unit.facing = (((unit.facing ?? 12) + hours + 23) % 12) + 1;
  if (unit.at && unit.at.length > 1) layOut(state, unit, unit.at.length);
}

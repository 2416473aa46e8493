// Drawing terrain on a Warmachine table, moving it, and pulling it into shape.

import { apart, between, flip, inches, toward } from "../board/points.js";
import { outline, terrainAt } from "../board/terrain.js";
import { pixels } from "../board/view.js";
import { app, update } from "../state.js";
import { editEntry, nameAfter, shiftTerrain } from "../table/arrange.js";
import { edit, position } from "../table/history.js";
import { freshId, select } from "../table/pieces.js";
import { rounded } from "../words.js";

const SMALLEST = 0.1;

/** @returns {Json | undefined} */
export const selectedTerrain = () =>
  position().terrain?.find((/** @type {Json} */ one) => one.id === app.selected);

/** @param {string} kind @param {Json} shape */
export function addTerrain(kind, shape) {
  const id = freshId(position(), kind);
  const terrain = { id, kind, ...shape };
  nameAfter(terrain, kind);
  edit((draft) => (draft.terrain ??= []).push(terrain));
  update({ tool: null });
  select(id);
}

/** The shape that a tool's points make so far. @param {string} tool @param {Point[]} points @returns {Json} */
export function sketch(tool, points) {
  const [from, to] = points;
  const size = (/** @type {number} */ length) => Math.max(SMALLEST, rounded(Math.abs(length)));
  if (tool === "polygon") return { polygon: points.map(inches) };
  if (tool === "circle")
    return { circle: { at: inches(from), diameter: size(apart(from, to) * 2) } };
  return {
    rect: { at: inches(between(from, to)), size: [size(to[0] - from[0]), size(to[1] - from[1])] },
  };
}

/** A piece of ordinary size. @param {string} tool @param {Point} point */
export function readyMade(tool, [x, y]) {
  if (tool === "circle")
    return sketch(tool, [
      [x, y],
      [x + 2, y],
    ]);
  if (tool === "rect")
    return sketch(tool, [
      [x - 2, y - 0.5],
      [x + 2, y + 0.5],
    ]);
  return sketch(tool, [
    [x - 2.5, y],
    [x - 1, y - 2],
    [x + 2, y - 1.5],
    [x + 2.5, y + 1],
    [x - 0.5, y + 2],
  ]);
}

export function finishOutline() {
  const { kind = "", points = [] } = app.tool ?? {};
  if (points.length >= 3) addTerrain(kind, sketch("polygon", points));
}

/** Drag out a rectangle or a circle, or tap round an outline. @param {Point} from @returns {Gesture} */
export function drawTerrain(from) {
  const { name = "", kind = "", points = [] } = app.tool ?? {};
  if (name === "polygon") {
    const closing = points.length >= 3 && apart(points[0], from) < pixels(14);
    const repeated = points.some((point) => apart(point, from) < pixels(4));
    return {
      tap: () =>
        closing
          ? finishOutline()
          : repeated || update({ tool: { name, kind, points: [...points, from] } }),
    };
  }
  return {
    tap: () => addTerrain(kind, readyMade(name, from)),
    move: (to) => update({ tool: { name, kind, points: [from, to] } }),
    drop: (to) => addTerrain(kind, sketch(name, [from, to])),
    cancel: () => update({ tool: { name, kind } }),
  };
}

/** @typedef {{at: Point, look: string, pull: (terrain: Json, to: Point) => unknown, tap?: (terrain: Json) => unknown}} Handle */

/** @param {Json} terrain @returns {Handle[]} */
export function handles(terrain) {
  const points = outline(terrain);
  if (terrain.polygon)
    return points.flatMap((at, i) =>
      polygonHandles(terrain.polygon, i, at, points[(i + 1) % points.length]),
    );
  const centre = flip((terrain.circle ?? terrain.rect).at);
  const across = (/** @type {number} */ half) => Math.max(SMALLEST, rounded(Math.abs(half) * 2));
  if (terrain.circle)
    return [
      {
        at: points[0],
        look: "corner",
        pull: (one, to) => (one.circle.diameter = across(apart(centre, to))),
      },
    ];
  const bearing = (/** @type {Point} */ to) => Math.atan2(centre[1] - to[1], to[0] - centre[0]);
  const turned = ((terrain.rect.angle ?? 0) * Math.PI) / 180;
  const end = between(points[0], points[3]);
  /** @type {Handle["pull"]} */
  const resize = (one, to) =>
    (one.rect.size = [Math.cos, Math.sin].map((part) =>
      across(apart(centre, to) * part(bearing(to) - turned)),
    ));
  return [
    ...points.map((at) => ({ at, look: "corner", pull: resize })),
    {
      at: toward(centre, end, apart(centre, end) + pixels(26)),
      look: "turn",
      pull: (one, to) => (one.rect.angle = Math.round((bearing(to) * 180) / Math.PI)),
    },
  ];
}

/** A corner, which a tap removes, and the middle of its side, which pulls out a new one. @param {Point[]} corners @param {number} i @param {Point} at @param {Point} next @returns {Handle[]} */
function polygonHandles(corners, i, at, next) {
  return [
    {
      at,
      look: "corner",
      pull: (one, to) => (one.polygon = corners.with(i, inches(to))),
      tap: (one) => corners.length > 3 && one.polygon.splice(i, 1),
    },
    {
      at: between(at, next),
      look: "side",
      pull: (one, to) => (one.polygon = corners.toSpliced(i + 1, 0, inches(to))),
    },
  ];
}

/** Terrain moves only once it is selected, so that a table full of it can still be panned. @param {Point} from @param {boolean} onModel @returns {Gesture | null} */
export function shapeTerrain(from, onModel) {
  const selected = selectedTerrain();
  const stroke = {};
  const [handle] = (selected ? handles(selected) : [])
    .filter(({ at }) => apart(at, from) < pixels(13))
    .sort((a, b) => apart(a.at, from) - apart(b.at, from));
  if (selected && handle) {
    return {
      tap: () => editEntry(selected.id, (one) => handle.tap?.(one)),
      move: (to) => editEntry(selected.id, (one) => handle.pull(one, to), stroke),
    };
  }
  const under = onModel ? undefined : terrainAt(position().terrain ?? [], from, pixels(12));
  if (!under) return null;
  const move = (/** @type {Point} */ to) =>
    editEntry(under.id, (one) => shiftTerrain(one, under, from, to), stroke);
  return { tap: () => select(under.id), move: under === selected ? move : undefined };
}

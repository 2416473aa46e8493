// Drawing terrain on a Warmachine table, moving it, and pulling it into shape.

import { handle } from "../board/marks.js";
import { apart, between, carried, flip, inches, line, loop, toward } from "../board/points.js";
import { pixels } from "../board/view.js";
import { put } from "../paths.js";
import { holding, update } from "../state.js";
import { nameFor } from "../table/arrange.js";
import { edit, editEntry } from "../table/editing.js";
import { freshId, select } from "../table/pieces.js";
import { h } from "../ui/dom.js";
import { rounded } from "../words.js";
import { outline, terrainAt } from "./terrain.js";

const SMALLEST = 0.1;
/** The points that make a piece of ordinary size, about its centre. @type {Record<ShapeName, Point[]>} */
const READY_MADE = {
  circle: [
    [0, 0],
    [2, 0],
  ],
  rect: [
    [-2, -0.5],
    [2, 0.5],
  ],
  polygon: [
    [-2.5, 0],
    [-1, -2],
    [2, -1.5],
    [2.5, 1],
    [-0.5, 2],
  ],
};

/** @param {State} state */
export const selectedTerrain = ({ table, selected }) =>
  table.position.terrain?.find(({ id }) => id === selected);

/** @param {number} length */
const size = (length) => Math.max(SMALLEST, rounded(Math.abs(length)));

/** The shape that a tool's points make. @param {ShapeName} shape @param {Point[]} points @returns {Shape} */
function sketch(shape, points) {
  const [from, to] = points;
  if (shape === "polygon") return { polygon: points.map(inches) };
  if (shape === "circle")
    return { circle: { at: inches(from), diameter: size(apart(from, to) * 2) } };
  return {
    rect: { at: inches(between(from, to)), size: [size(to[0] - from[0]), size(to[1] - from[1])] },
  };
}

/** @param {State} state @param {TerrainTool} tool */
export async function addTerrain(state, { terrain: kind, shape, points }) {
  const id = freshId(state.table.position, kind);
  update(state, { tool: null });
  const added = await edit(state, (draft) =>
    (draft.terrain ??= []).push({
      id,
      ...nameFor(state, id, kind),
      kind,
      ...sketch(shape, points),
    }),
  );
  if (added) select(state, id);
}

/** @param {State} state @param {TerrainTool} tool @param {Point} centre */
export const addReadyMade = (state, tool, centre) =>
  addTerrain(state, {
    ...tool,
    points: READY_MADE[tool.shape].map((point) => carried(point, [0, 0], centre)),
  });

/** @param {Shape} terrain @param {Shape} original @param {Point} from @param {Point} to */
export function shiftTerrain(terrain, { polygon, rect, circle }, from, to) {
  /** @param {Point} point */
  const shifted = (point) => inches(carried(flip(point), from, to));
  if (polygon) terrain.polygon = polygon.map(shifted);
  if (rect) terrain.rect = { ...rect, at: shifted(rect.at) };
  if (circle) terrain.circle = { ...circle, at: shifted(circle.at) };
}

/** Drag out a rectangle or a circle, or tap round an outline. @param {State} state @param {TerrainTool} tool @param {Point} from @returns {Gesture} */
function drawTerrain(state, tool, from) {
  /** @param {Point[]} points */
  const show = (points) => update(state, { tool: { ...tool, points } });
  if (tool.shape === "polygon") {
    const closing = tool.points.length >= 3 && apart(tool.points[0], from) < pixels(state.view, 14);
    const repeated = tool.points.some((point) => apart(point, from) < pixels(state.view, 4));
    return {
      tap: () => (closing ? addTerrain(state, tool) : repeated || show([...tool.points, from])),
      repeats: true,
    };
  }
  return {
    tap: () => addReadyMade(state, tool, from),
    move: (to) => show([from, to]),
    drop: (to) => addTerrain(state, { ...tool, points: [from, to] }),
    cancel: () => show([]),
  };
}

/** @typedef {{at: Point, look: string, path: Path, pull: (to: Point) => unknown, tapped?: unknown}} Handle What a drag or a tap writes at `path`. */

/** @param {View} view @param {Terrain} terrain @returns {Handle[]} */
function handles(view, terrain) {
  const [points, { polygon = [], rect, circle }] = [outline(terrain), terrain];
  if (circle)
    return [
      {
        at: points[0],
        look: "corner",
        path: ["circle", "diameter"],
        pull: (to) => size(apart(flip(circle.at), to) * 2),
      },
    ];
  // A tap removes a corner, and the middle of a side pulls out a new one.
  if (!rect)
    return points.flatMap((at, i) => [
      {
        at,
        look: "corner",
        path: ["polygon"],
        pull: (to) => polygon.with(i, inches(to)),
        tapped: polygon.length > 3 && polygon.toSpliced(i, 1),
      },
      {
        at: between(at, points[(i + 1) % points.length]),
        look: "side",
        path: ["polygon"],
        pull: (to) => polygon.toSpliced(i + 1, 0, inches(to)),
      },
    ]);
  const [centre, end, turned] = [
    flip(rect.at),
    between(points[0], points[3]),
    ((rect.angle ?? 0) * Math.PI) / 180,
  ];
  /** @param {Point} to */
  const bearing = (to) => Math.atan2(centre[1] - to[1], to[0] - centre[0]);
  /** @param {Point} to */
  const resize = (to) =>
    [Math.cos, Math.sin].map((part) => size(2 * apart(centre, to) * part(bearing(to) - turned)));
  return [
    ...points.map((at) => ({ at, look: "corner", path: ["rect", "size"], pull: resize })),
    {
      at: toward(centre, end, apart(centre, end) + pixels(view, 26)),
      look: "turn",
      path: ["rect", "angle"],
      pull: (to) => Math.round((bearing(to) * 180) / Math.PI),
    },
  ];
}

/** Terrain moves only once it is selected, so that a table full of it can still be panned. @param {State} state @param {Point} from @param {boolean} onModel @returns {Gesture | null} */
export function pressInSetup(state, from, onModel) {
  const [tool, selected, stroke] = [holding(state, "terrain"), selectedTerrain(state), {}];
  if (tool) return drawTerrain(state, tool, from);
  const [grip] = (selected ? handles(state.view, selected) : [])
    .filter(({ at }) => apart(at, from) < pixels(state.view, 13))
    .sort((a, b) => apart(a.at, from) - apart(b.at, from));
  if (selected && grip) {
    /** @param {unknown} value */
    const write = (value) =>
      editEntry(state, selected.id, (one) => put(one, grip.path, value), stroke);
    return { tap: () => grip.tapped && write(grip.tapped), move: (to) => write(grip.pull(to)) };
  }
  const under =
    !onModel && terrainAt(state.table.position.terrain ?? [], from, pixels(state.view, 12));
  if (!under) return null;
  /** @param {Point} to */
  const move = (to) =>
    editEntry(
      state,
      under.id,
      (/** @type {Terrain} */ one) => shiftTerrain(one, under, from, to),
      stroke,
    );
  return {
    tap: () => select(state, under.id),
    move: under === selected ? move : undefined,
    repeats: true,
  };
}

/** @param {State} state @returns {Overlay} */
export function terrainHandles(state) {
  const [tool, terrain, { view }] = [holding(state, "terrain"), selectedTerrain(state), state];
  if (tool?.points.length) {
    const outlined = tool.shape === "polygon";
    const d = outlined ? line(tool.points) : loop(outline(sketch(tool.shape, tool.points)));
    return {
      over: [
        h("path.sketch", { d }),
        outlined && tool.points.map((at) => handle(view, at, "corner")),
      ],
    };
  }
  return {
    over:
      state.tab === "setup" &&
      terrain &&
      handles(view, terrain).map(({ at, look }) => handle(view, at, look)),
  };
}

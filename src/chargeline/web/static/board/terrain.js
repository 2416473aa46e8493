// A Warmachine table and its terrain. Each kind has a pattern as well as a colour.

import { h, remember } from "../ui/dom.js";
import { apart, flip, inside, line, loop, middle } from "./points.js";

/** One tile of each pattern, 20 across. @type {Record<string, string>} */
const PATTERNS = {
  forest: "M2 9 5 3l3 6ZM5 9v2M12 18l3-6 3 6ZM15 18v2",
  woods: "M2 9 5 3l3 6ZM5 9v2M12 18l3-6 3 6ZM15 18v2",
  rough: "M3 8 2 5M5 8V4M7 8l1-3M13 18l-1-3M15 18v-4M17 18l1-3",
  rubble: "M3 4h3l1 3H3ZM13 13l3-1 1 3-3 1ZM14 4h1M5 15h1",
  water: "M0 5q2.5-3 5 0t5 0M10 15q2.5-3 5 0t5 0",
  cloud: "M3 7a2.5 2.5 0 1 1 5 0M13 17a2.5 2.5 0 1 1 5 0",
  obstacle: "M0 0v20M10 0v20",
  obstruction: "M0 20 20 0M0 10 10 0M10 20 20 10",
  impassable: "M0 20 20 0M0 0l20 20",
  troopers: "M0 20 20 0M0 10 10 0M10 20 20 10",
  village: "M2 10V6l3-3 3 3v4ZM12 19v-4l3-3 3 3v4Z",
};

export const patterns = remember((/** @type {number} */ tile) =>
  h(
    "defs",
    null,
    Object.entries(PATTERNS).map(([kind, d]) =>
      h(
        "pattern",
        {
          id: `pattern-${kind}`,
          width: tile,
          height: tile,
          viewBox: "0 0 20 20",
          patternUnits: "userSpaceOnUse",
        },
        h("path.motif", { d, class: kind }),
      ),
    ),
    h(
      "marker",
      {
        id: "arrow",
        viewBox: "0 0 10 10",
        refX: 8,
        refY: 5,
        markerWidth: 5.5,
        markerHeight: 5.5,
        orient: "auto",
      },
      h("path.arrowhead", { d: "M0 0 10 5 0 10 2.5 5Z" }),
    ),
  ),
);

/** An area of one kind of ground. @param {string} kind @param {string} d @param {Json} [props] */
export const ground = (kind, d, props = {}) =>
  h(
    "g.ground",
    { class: kind, ...props },
    h("path.area", { d }),
    h("path", { d, fill: `url(#pattern-${kind})` }),
  );

/** A piece of terrain's outline on the board. @param {Json} terrain @returns {Point[]} */
export function outline({ polygon, rect, circle }) {
  if (polygon) return polygon.map(flip);
  const [x, y] = (rect ?? circle).at;
  if (circle) {
    const turns = Array.from({ length: 96 }, (_, i) => (i * Math.PI) / 48);
    return turns.map((turn) =>
      flip([
        x + (Math.cos(turn) * circle.diameter) / 2,
        y + (Math.sin(turn) * circle.diameter) / 2,
      ]),
    );
  }
  const turn = ((rect.angle ?? 0) * Math.PI) / 180;
  return [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map(([right, up]) => {
    const [dx, dy] = [(right * rect.size[0]) / 2, (up * rect.size[1]) / 2];
    return flip([
      x + dx * Math.cos(turn) - dy * Math.sin(turn),
      y + dx * Math.sin(turn) + dy * Math.cos(turn),
    ]);
  });
}

/** @param {Json} terrain */
export const centreOfTerrain = (terrain) => middle(outline(terrain));

/** The topmost terrain under a point. @param {Json[]} all @param {Point} point @param {number} slack */
export const terrainAt = (all, point, slack) =>
  all.findLast(
    (terrain) => inside(point, outline(terrain)) || apart(centreOfTerrain(terrain), point) < slack,
  );

export const mat = remember((/** @type {number} */ width, /** @type {number} */ height) => {
  const every = (/** @type {number} */ step) => {
    let d = "";
    for (let x = step; x < Math.min(width, 240); x += step)
      d += line([
        [x, 0],
        [x, -height],
      ]);
    for (let y = step; y < Math.min(height, 240); y += step)
      d += line([
        [0, -y],
        [width, -y],
      ]);
    return d;
  };
  return {
    cloth: h("rect.mat", { y: -height, width, height }),
    lines: h("g.grid-lines", null, h("path.fine", { d: every(1) }), h("path", { d: every(6) })),
  };
});

export const terrainLayer = remember(
  (/** @type {Json[] | undefined} */ all, /** @type {string | null} */ selected) =>
    h(
      "g.terrain",
      null,
      (all ?? []).map((terrain) =>
        ground(terrain.kind, loop(outline(terrain)), {
          key: terrain.id,
          "data-id": terrain.id,
          "data-selected": terrain.id === selected,
        }),
      ),
    ),
);

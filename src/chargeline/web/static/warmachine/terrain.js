// A Warmachine table and its terrain.

import { ground } from "../board/ground.js";
import { apart, flip, inside, line, loop, middle } from "../board/points.js";
import { scene } from "../table/record.js";
import { h, remember } from "../ui/dom.js";

/** A piece of terrain's outline on the board. @param {Shape} terrain @returns {Point[]} */
export function outline({ polygon = [], rect, circle }) {
  if (circle) {
    const [x, y] = circle.at;
    const turns = Array.from({ length: 96 }, (_, i) => (i * Math.PI) / 48);
    return turns.map((turn) =>
      flip([
        x + (Math.cos(turn) * circle.diameter) / 2,
        y + (Math.sin(turn) * circle.diameter) / 2,
      ]),
    );
  }
  if (!rect) return polygon.map(flip);
  const [x, y] = rect.at;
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

const withTemplates = remember(
  (/** @type {Terrain[] | undefined} */ all, /** @type {TableReport["templates"]} */ templates) =>
    /** @type {Terrain[]} */ ([
      ...(all ?? []).filter(({ ability }) => !ability),
      ...(templates ?? []),
    ]),
);

/** The terrain at the moment shown, with the templates that abilities have put down. @param {State} state */
export function terrainNow(state) {
  const { terrain } = state.table.position;
  const now = state.shown && /** @type {TableReport | undefined} */ (scene(state)?.now);
  return now ? withTemplates(terrain, now.templates) : terrain;
}

/** @param {Shape} terrain */
export const centreOfTerrain = (terrain) => middle(outline(terrain));

/** The topmost terrain under a point. @param {Terrain[]} all @param {Point} point @param {number} slack */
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
  (/** @type {Terrain[] | undefined} */ all, /** @type {string | null} */ selected) =>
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

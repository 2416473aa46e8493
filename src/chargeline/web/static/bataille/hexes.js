// A La Bataille map: hexes, their labels, and what is painted on them.

import { ground } from "../board/ground.js";
import { atHour, between, hourTo, line, loop } from "../board/points.js";
import { toBoard } from "../board/view.js";
import { h, remember } from "../ui/dom.js";

/** @import { Grid } from "./grid.js" */

const CORNER = 1 / Math.sqrt(3);

/** @param {Grid} grid @param {Point} centre */
function corners(grid, centre, size = 1) {
  return [1, 3, 5, 7, 9, 11].map((hour) =>
    atHour(centre, hour + (grid.top === "flat" ? 0 : 1), CORNER * size),
  );
}

/** The outlines of some hexes, as one path. @param {Grid} grid @param {Iterable<string>} labels */
export function hexPath(grid, labels, size = 1) {
  return [...labels]
    .map((label) => grid.hexes.get(label))
    .map((centre) => (centre ? loop(corners(grid, centre, size)) : ""))
    .join("");
}

export const paper = remember((/** @type {Grid} */ grid) => {
  const d = hexPath(grid, grid.hexes.keys());
  return { cloth: h("path.mat.paper", { d }), lines: h("path.hex-lines", { d }) };
});

/** A stream runs along its hexside; a slope is hatched across it. @param {string} kind @param {Point} a @param {Point} b */
function hexside(kind, a, b) {
  const hour = hourTo(a, b);
  const along = (/** @type {number} */ share) => atHour(between(a, b), hour + 3, CORNER * share);
  const edge = line([along(-0.5), along(0.5)]);
  if (kind !== "slope" && kind !== "ridge") return edge;
  return (
    edge +
    [-0.36, -0.12, 0.12, 0.36]
      .map((share) => line([atHour(along(share), hour, -0.07), atHour(along(share), hour, 0.07)]))
      .join("")
  );
}

export const paint = remember((/** @type {Grid} */ grid, /** @type {HexMap | undefined} */ map) =>
  h(
    "g.paint",
    null,
    Object.entries(map?.hexes ?? {}).map(([kind, labels]) =>
      ground(kind, hexPath(grid, labels), { key: kind }),
    ),
    Object.entries(map?.hexsides ?? {}).map(([kind, pairs]) => {
      const sides = pairs.map((pair) => {
        const [a, b] = pair.map((label) => grid.hexes.get(label));
        return a && b ? hexside(kind, a, b) : "";
      });
      return h("path.hexside", { key: kind, class: kind, d: sides.join("") });
    }),
  ),
);

const labelsWithin = remember(
  (
    /** @type {Grid} */ grid,
    /** @type {number} */ left,
    /** @type {number} */ top,
    /** @type {number} */ right,
    /** @type {number} */ bottom,
  ) =>
    h(
      "g.hex-labels",
      { transform: "scale(0.01)", "aria-hidden": true },
      [...grid.hexes]
        .filter(([, [x, y]]) => x > left && x < right && y > top && y < bottom)
        .map(([label, [x, y]]) =>
          h(
            "text",
            {
              key: label,
              "data-hex": label,
              x: Math.round(x * 100),
              y: Math.round(y * 100 - (grid.top === "flat" ? 32 : 26)),
            },
            label,
          ),
        ),
    ),
);

/** Only those in sight, and only when they are large enough to read. @param {View} view @param {Grid} grid */
export function hexLabels(view, grid) {
  if (view.scale < 24) return null;
  const [left, top] = toBoard(view, [0, 0]).map((at) => Math.floor(at / 3) * 3 - 1);
  const [right, bottom] = toBoard(view, [view.width, view.height]).map(
    (at) => Math.ceil(at / 3) * 3 + 1,
  );
  const size = Math.round(Math.max(13, Math.min(800 / view.scale, 27)));
  return h(
    "g",
    // A larger number is set lower, to stay inside its hex.
    { "font-size": size, transform: `translate(0 ${(size - 13) / 130})` },
    labelsWithin(grid, left, top, right, bottom),
  );
}

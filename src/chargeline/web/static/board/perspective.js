// A photo taken at a slant: the map between it and the table, and how far a tap's error carries.

import { apart, middle } from "./points.js";

/** @typedef {(point: Point) => Point} Projection */

/** The 3×3 matrix that takes the unit square's corners, in order, to these four. @param {Point[]} corners */
function fromSquare([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sx * (y3 - y2) - (x3 - x2) * sy) / determinant;
  const h = ((x1 - x2) * sy - sx * (y1 - y2)) / determinant;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h, 1];
}

/** The inverse, up to a factor, which a projection ignores. @param {number[]} matrix */
const adjugate = ([a, b, c, d, e, f, g, h, i]) => [
  e * i - f * h,
  c * h - b * i,
  b * f - c * e,
  f * g - d * i,
  a * i - c * g,
  c * d - a * f,
  d * h - e * g,
  b * g - a * h,
  a * e - b * d,
];

/** @param {number[]} m @param {Point} point @returns {Point} */
function applied(m, [x, y]) {
  const w = m[6] * x + m[7] * y + m[8];
  return [(m[0] * x + m[1] * y + m[2]) / w, (m[3] * x + m[4] * y + m[5]) / w];
}

/** The perspective map that takes four points to four others. @param {Point[]} from @param {Point[]} to @returns {Projection} */
export function projection(from, to) {
  const [back, on] = [adjugate(fromSquare(from)), fromSquare(to)];
  return (point) => applied(on, applied(back, point));
}

/**
 * Four taps in a rectangle's order: near left, near right, far right, far left. Null unless they
 * could be a rectangle seen from somewhere.
 * @template {{at: Point}} T @param {T[]} taps
 */
export function inOrderOfCorners(taps) {
  const centre = middle(taps.map(({ at }) => at));
  /** @param {T} tap */
  const bearing = ({ at }) => Math.atan2(centre[1] - at[1], at[0] - centre[0]);
  const round = taps.toSorted((a, b) => bearing(a) - bearing(b));
  // The near side is the one lowest in the picture.
  const heights = round.map(({ at }, i) => at[1] + round[(i + 1) % 4].at[1]);
  const first = heights.indexOf(Math.max(...heights));
  const corners = round.map((_, i) => round[(first + i) % 4]);
  const convex = corners.every(({ at: a }, i) => {
    const [b, c] = [corners[(i + 1) % 4].at, corners[(i + 2) % 4].at];
    return (
      (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) <
      -0.05 * apart(a, b) * apart(b, c)
    );
  });
  return convex ? corners : null;
}

/** How far the errors of the four taps, and the photo's own grain, may move this point of the board. @param {Photo} photo @param {Point} point */
export function drift({ taps, known }, point) {
  const tapped = taps.map(({ at }) => at);
  const pixel = projection(known, tapped)(point);
  /** @type {(from: Point, error: number, project: (slipped: Point) => Point) => number} */
  function worst([x, y], error, project) {
    const turns = [0, 1, 2, 3].map((eighth) => (eighth * Math.PI) / 4);
    return Math.max(
      ...turns.map((turn) =>
        apart(point, project([x + error * Math.cos(turn), y + error * Math.sin(turn)])),
      ),
    );
  }
  const corners = taps.map(({ at, error }, i) =>
    worst(at, error, (slipped) => projection(tapped.with(i, slipped), known)(pixel)),
  );
  return corners.reduce((sum, one) => sum + one, worst(pixel, 1, projection(tapped, known)));
}

/** The photo as if from above, `scale` of the board's units to a pixel. @param {HTMLCanvasElement} photo @param {Projection} toPhoto @param {Box} box @param {number} scale */
export function straightened(photo, toPhoto, { left, top, right, bottom }, scale) {
  const [width, height] = [right - left, bottom - top].map((side) => Math.round(side / scale));
  const source = new Uint32Array(
    context(photo).getImageData(0, 0, photo.width, photo.height).data.buffer,
  );
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer).fill(0xff999999);
  for (let row = 0; row < height; row += 1) {
    for (let column = 0; column < width; column += 1) {
      const [x, y] = toPhoto([left + (column + 0.5) * scale, top + (row + 0.5) * scale]);
      if (x >= 0 && y >= 0 && x < photo.width && y < photo.height)
        pixels[row * width + column] = source[Math.floor(y) * photo.width + Math.floor(x)];
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  context(canvas).putImageData(image, 0, 0);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
const context = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

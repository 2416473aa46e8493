// Which part of the board is on the screen.

import { update } from "../state.js";

/** `scale` is pixels to a unit: an inch, or a hex. `x` and `y` are at the screen's centre. */
export const view = { x: 0, y: 0, scale: 20, width: 0, height: 0 };
// The pixels that may show beyond the board's edge when it is framed.
const EDGE = 32;
let unfitted = true;
let untouched = true;

/** Frame the pieces on the next frame. */
export function refit() {
  unfitted = untouched = true;
}

/** @param {() => Box | null} subject Null while it is not known. @param {() => Box | null} board */
export function settle(subject, board) {
  const box = unfitted && view.width > 0 && subject();
  if (!box) return;
  unfitted = false;
  frame(box);
  // An army along one edge would otherwise leave half of the screen off the board.
  const { left, top, right, bottom } = board() ?? box;
  /** @type {(at: number, low: number, high: number, size: number) => number} */
  const held = (at, low, high, size) => {
    const half = Math.min(pixels(size / 2 - EDGE), (high - low) / 2);
    return Math.max(low + half, Math.min(at, high - half));
  };
  view.x = held(view.x, left, right, view.width);
  view.y = held(view.y, top, bottom, view.height);
}

/** @param {Box} box */
function frame({ left, top, right, bottom }) {
  const scale = Math.min(view.width / (right - left), view.height / (bottom - top));
  Object.assign(view, { x: (left + right) / 2, y: (top + bottom) / 2, scale });
}

/** @param {Box} box */
export function show(box) {
  untouched = false;
  frame(box);
  update();
}

/** @param {number} width @param {number} height */
export function resize(width, height) {
  if (!width || !height) return;
  Object.assign(view, { width, height });
  unfitted ||= untouched;
  update();
}

/** @type {(pixel: Point) => Point} */
export const toBoard = ([x, y]) => [
  view.x + (x - view.width / 2) / view.scale,
  view.y + (y - view.height / 2) / view.scale,
];

/** @type {(point: Point) => Point} */
export const toScreen = ([x, y]) => [
  (x - view.x) * view.scale + view.width / 2,
  (y - view.y) * view.scale + view.height / 2,
];

/** So many pixels, in the board's units. @param {number} count */
export const pixels = (count) => count / view.scale;

/** @param {number} right @param {number} down In pixels. */
export function pan(right, down) {
  untouched = false;
  view.x -= pixels(right);
  view.y -= pixels(down);
  update();
}

/** @param {number} factor @param {Point} [pixel] The spot that stays still. */
export function zoom(factor, pixel = [view.width / 2, view.height / 2]) {
  const still = toBoard(pixel);
  view.scale = Math.max(1.2, Math.min(view.scale * factor, 400));
  const [x, y] = toScreen(still);
  pan(pixel[0] - x, pixel[1] - y);
}

/** Zoom out and pan, no more than it takes to have `box` in sight. @param {Box} box */
export function include({ left, top, right, bottom }) {
  const scale = Math.min(view.scale, view.width / (right - left), view.height / (bottom - top));
  const [across, down] = [view.width / scale / 2, view.height / scale / 2];
  const x = Math.min(Math.max(view.x, right - across), left + across);
  const y = Math.min(Math.max(view.y, bottom - down), top + down);
  if (scale > 0) Object.assign(view, { x, y, scale });
}

/** Pan just enough to have `point` in sight, or go to it if the scale is below `least`. @param {Point} point */
export function reveal(point, least = 0) {
  if (view.scale < least) {
    untouched = false;
    Object.assign(view, { x: point[0], y: point[1], scale: least });
  }
  const [x, y] = toScreen(point);
  const short = (/** @type {number} */ at, /** @type {number} */ size) =>
    Math.max(0, 40 - at) + Math.min(0, size - 40 - at);
  if (short(x, view.width) || short(y, view.height))
    pan(short(x, view.width), short(y, view.height));
}

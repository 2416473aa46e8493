// Which part of the board is on the screen. These change the view in place; the caller redraws.

// The pixels that may show beyond the board's edge when it is framed.
const EDGE = 32;

/** On a phone the board's buttons would cover a piece in the corner. @param {View} view */
const buttonsHeight = (view) => (view.width < 500 ? 30 : 0);

/** Frame the pieces on the next frame. @param {View} view */
export function refit(view) {
  view.framed = view.touched = view.zoomed = false;
}

/** @param {View} view @param {Box} box @param {Box} board */
export function frame(view, box, board = box) {
  const { left, top, right, bottom } = box;
  const buttons = buttonsHeight(view);
  view.scale = Math.min(view.width / (right - left), (view.height - buttons) / (bottom - top));
  // An army along one edge would otherwise leave half of the screen off the board.
  /** @type {(at: number, low: number, high: number, size: number) => number} */
  const held = (at, low, high, size) => {
    const half = Math.min(pixels(view, size / 2 - EDGE), (high - low) / 2);
    return Math.max(low + half, Math.min(at, high - half));
  };
  view.x = held((left + right) / 2, board.left, board.right, view.width);
  view.y =
    held((top + bottom) / 2, board.top, board.bottom, view.height - buttons) +
    pixels(view, buttons / 2);
  view.framed = true;
}

/** @param {View} view @param {number} width @param {number} height */
export function resize(view, width, height) {
  if (width && height) Object.assign(view, { width, height, framed: view.framed && view.touched });
}

/** @type {(view: View, pixel: Point) => Point} */
export const toBoard = (view, [x, y]) => [
  view.x + (x - view.width / 2) / view.scale,
  view.y + (y - view.height / 2) / view.scale,
];

/** @type {(view: View, point: Point) => Point} */
export const toScreen = (view, [x, y]) => [
  (x - view.x) * view.scale + view.width / 2,
  (y - view.y) * view.scale + view.height / 2,
];

/** So many pixels, in the board's units. @param {View} view @param {number} count */
export const pixels = (view, count) => count / view.scale;

/** @param {View} view @param {number} right @param {number} down In pixels. */
export function pan(view, right, down) {
  view.touched = true;
  view.x -= pixels(view, right);
  view.y -= pixels(view, down);
}

/** @param {View} view @param {number} factor @param {Point} [pixel] The spot that stays still. */
export function zoom(view, factor, pixel = [view.width / 2, view.height / 2]) {
  const still = toBoard(view, pixel);
  view.zoomed = true;
  view.scale = Math.max(1.2, Math.min(view.scale * factor, 400));
  const [x, y] = toScreen(view, still);
  pan(view, pixel[0] - x, pixel[1] - y);
}

/**
 * Zoom out and pan, no more than it takes to have `box` in sight. A scale below `wanted` goes up
 * toward it, unless the player chose that scale.
 * @param {View} view @param {Box} box @param {number} wanted
 */
export function include(view, { left, top, right, bottom }, wanted) {
  bottom += pixels(view, buttonsHeight(view));
  const most = Math.max(view.scale, view.zoomed ? 0 : wanted);
  const scale = Math.min(most, view.width / (right - left), view.height / (bottom - top));
  const [across, down] = [view.width / scale / 2, view.height / scale / 2];
  const from = scale > view.scale ? { x: (left + right) / 2, y: (top + bottom) / 2 } : view;
  const x = Math.min(Math.max(from.x, right - across), left + across);
  const y = Math.min(Math.max(from.y, bottom - down), top + down);
  if (scale > 0) Object.assign(view, { x, y, scale });
}

/** Pan just enough to have `point` in sight, or go to it if the scale is below `least`. @param {View} view @param {Point} point */
export function reveal(view, point, least = 0) {
  if (view.scale < least)
    Object.assign(view, { x: point[0], y: point[1], scale: least, touched: true });
  const [x, y] = toScreen(view, point);
  /** @type {(at: number, size: number) => number} */
  const short = (at, size) => Math.max(0, 40 - at) + Math.min(0, size - 40 - at);
  if (short(x, view.width) || short(y, view.height))
    pan(view, short(x, view.width), short(y, view.height));
}

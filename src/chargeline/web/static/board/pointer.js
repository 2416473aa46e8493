// Mouse and fingers: taps and drags go to a gesture, and the rest pans, pinches and zooms.

import { apart, between } from "./points.js";
import { pan, resize, toBoard, zoom } from "./view.js";

/** @param {HTMLElement} board @param {(point: Point) => Gesture} press */
export function listen(board, press) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {{gesture: Gesture, from: Point, moved: boolean} | null} */
  let current = null;

  /** @param {MouseEvent} event @returns {Point} */
  function pixel(event) {
    const { left, top } = board.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  function cancel() {
    current?.gesture.cancel?.();
    current = null;
  }

  board.onpointerdown = (event) => {
    board.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixel(event));
    if (down.size > 1 || event.button !== 0) cancel();
    else current = { gesture: press(toBoard(pixel(event))), from: pixel(event), moved: false };
  };

  board.onpointermove = (event) => {
    const [was, now] = [down.get(event.pointerId), pixel(event)];
    if (!was) return;
    down.set(event.pointerId, now);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      zoom((apart(now, other) || 1) / (apart(was, other) || 1), between(now, other));
      return pan((now[0] - was[0]) / 2, (now[1] - was[1]) / 2);
    }
    if (current)
      current.moved ||= apart(current.from, now) > (event.pointerType === "touch" ? 8 : 3);
    if (current && !current.moved) return;
    if (current?.gesture.move) current.gesture.move(toBoard(now));
    else pan(now[0] - was[0], now[1] - was[1]);
  };

  board.onpointerup = (event) => {
    down.delete(event.pointerId);
    (current?.moved ? current.gesture.drop : current?.gesture.tap)?.(toBoard(pixel(event)));
    current = null;
  };

  board.onpointercancel = (event) => {
    down.delete(event.pointerId);
    cancel();
  };

  board.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notches = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      zoom(Math.exp(-Math.max(-200, Math.min(notches, 200)) / 500), pixel(event));
    },
    { passive: false },
  );

  new ResizeObserver(() => resize(board.clientWidth, board.clientHeight)).observe(board);
}

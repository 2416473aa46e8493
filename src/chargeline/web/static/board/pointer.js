// Mouse and fingers: taps and drags go to a gesture, and the rest pans, pinches and zooms.

import { update } from "../state.js";
import { isSecondTap } from "../ui/presses.js";
import { apart, between } from "./points.js";
import { pan, resize, toBoard, zoom } from "./view.js";

/** @param {State} state @param {HTMLElement} board @param {(point: Point) => Gesture} press */
export function listen(state, board, press) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {{gesture: Gesture, from: Point, moved: boolean} | null} */
  let current = null;

  /** @param {MouseEvent} event @returns {Point} */
  function pixel(event) {
    const { left, top } = board.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {MouseEvent} event */
  const point = (event) => toBoard(state.view, pixel(event));

  function cancel() {
    current?.gesture.cancel?.();
    current = null;
  }

  board.onpointerdown = (event) => {
    board.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixel(event));
    if (down.size > 1 || event.button !== 0) cancel();
    else current = { gesture: press(point(event)), from: pixel(event), moved: false };
  };

  board.onpointermove = (event) => {
    const [was, now] = [down.get(event.pointerId), pixel(event)];
    if (!was) return;
    down.set(event.pointerId, now);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      zoom(state.view, (apart(now, other) || 1) / (apart(was, other) || 1), between(now, other));
      pan(state.view, (now[0] - was[0]) / 2, (now[1] - was[1]) / 2);
      return update(state);
    }
    if (current)
      current.moved ||= apart(current.from, now) > (event.pointerType === "touch" ? 8 : 3);
    if (current && !current.moved) return;
    if (current?.gesture.move) current.gesture.move(point(event));
    else pan(state.view, now[0] - was[0], now[1] - was[1]);
    update(state);
  };

  board.onpointerup = (event) => {
    down.delete(event.pointerId);
    if (current?.moved) current.gesture.drop?.(point(event));
    else if (current && !(isSecondTap(event) && !current.gesture.repeats))
      current.gesture.tap?.(point(event));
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
      zoom(state.view, Math.exp(-Math.max(-200, Math.min(notches, 200)) / 500), pixel(event));
      update(state);
    },
    { passive: false },
  );

  new ResizeObserver(() => {
    resize(state.view, board.clientWidth, board.clientHeight);
    update(state);
  }).observe(board);
}

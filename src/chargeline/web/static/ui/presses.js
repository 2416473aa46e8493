// Two guards on every press: typed text counts before it, and a double tap counts once.

import { finishTyping } from "./dom.js";

const DOUBLE_MS = 400;
const DOUBLE_PIXELS = 24;

/** @type {{time: number, x: number, y: number, control: Element | null} | null} */
let last = null;

/**
 * Whether this press is the second half of a double tap, which would answer the next prompt.
 * A control marked `data-repeats`, such as a die's face, may be tapped again at once.
 * @param {MouseEvent} event
 */
export function isSecondTap({ timeStamp: time, clientX: x, clientY: y, target }) {
  const control = /** @type {Element} */ (target).closest("[data-repeats]");
  const second =
    last !== null &&
    time - last.time < DOUBLE_MS &&
    Math.hypot(x - last.x, y - last.y) < DOUBLE_PIXELS &&
    !(control && control === last.control);
  if (!second) last = { time, x, y, control };
  return second;
}

/** @param {() => void} drawNow */
export function guardPresses(drawNow) {
  // A phone keeps a field focused when a button is tapped, and so would never report its text.
  addEventListener("pointerdown", (event) => isField(event.target) || finishTyping(), true);
  addEventListener(
    "click",
    (event) => {
      // The handler that runs is then the one for the state as it is, not as it was last drawn.
      drawNow();
      const isButton = /** @type {Element} */ (event.target).closest("button");
      if (!event.detail || !isButton || !isSecondTap(event)) return;
      event.stopPropagation();
      event.preventDefault();
    },
    true,
  );
  // A held Enter would go on pressing whichever button comes next.
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    true,
  );
}

/** @param {EventTarget | null} target */
export const isField = (target) =>
  target instanceof Element && target.matches("input, select, textarea");

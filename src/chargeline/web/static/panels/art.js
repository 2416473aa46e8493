// The start screen's two vignettes, in the board's own styles.

import { atHour, loop } from "../board/points.js";
import { h } from "../ui/dom.js";

/** @param {string} game */
export const art = (game) =>
  h(
    "svg.art",
    { viewBox: "0 0 400 120", preserveAspectRatio: "xMidYMid slice", "aria-hidden": true },
    h("rect.cloth", { width: 400, height: 120 }),
    game === "bataille" ? map() : table(),
  );

/** @param {number} side @param {number} cx @param {number} cy @param {number} r */
const base = (side, cx, cy, r) =>
  h(
    "g.piece",
    { class: `side-${side}` },
    h("circle.body", { cx, cy, r }),
    h("circle.rim", { cx, cy, r: r - 2.5 }),
  );

/** @param {string} d */
const charge = (d) => h("path.stroke", { d });

const table = () => [
  h("g.ground.forest", null, h("path.area", { d: "M150 92l38-14 46 12 12 40h-104Z" })),
  h("g.ground.obstacle", null, h("path.area", { d: "M176 14l62-12 2 10-62 12Z" })),
  h(
    "g.lane.chosen",
    null,
    h("path.fan", { d: "M78 66 300 24q-30 24 2 56Z" }),
    h("path.landing", { d: "M300 24q-30 24 2 56l-24-2q-22-24 0-50Z" }),
  ),
  charge("M100 64 270 53m-10-6 10 6-9 7"),
  base(0, 78, 66, 20),
  base(0, 38, 32, 11),
  base(0, 30, 96, 11),
  base(1, 316, 51, 17),
  base(1, 352, 92, 11),
  base(1, 364, 28, 11),
];

function map() {
  /** @type {(column: number, row: number) => Point} */
  const centre = (column, row) => [column * 39 + 5, row * 45 + (column % 2) * 22.5 - 8];
  const hex = (/** @type {number} */ column, /** @type {number} */ row) =>
    loop([1, 3, 5, 7, 9, 11].map((hour) => atHour(centre(column, row), hour, 26)));
  const all = Array.from({ length: 44 }, (_, i) => hex(i % 11, Math.floor(i / 11)));
  /** @type {(side: number, at: Point, turn: number, arm: string) => VNode} */
  const counter = (side, [x, y], turn, arm) =>
    h(
      "g.piece.counter",
      { class: `side-${side}`, transform: `translate(${x} ${y}) rotate(${turn}) scale(0.45)` },
      h("path.front", { d: "M-13-30 0-47 13-30Z" }),
      h("rect.body", { x: -31, y: -31, width: 62, height: 62, rx: 6 }),
      h("path.arm", { d: `M-18-12h36v24h-36Z${arm}` }),
    );
  return [
    h(
      "g.ground.woods",
      null,
      h("path.area", { d: hex(1, 0) + hex(0, 1) + hex(9, 2) + hex(10, 2) }),
    ),
    h("path.hex-lines", { d: all.join("") }),
    h("path.shade.way", { d: hex(3, 1) + hex(4, 1) + hex(5, 1) + hex(6, 2) }),
    charge("M102 71 161 37 239 82 257 71m-11-1 11 1-5 10"),
    counter(1, centre(2, 2), 60, "M-18 12 18-12"),
    counter(0, centre(7, 1), 240, "M-18 12 18-12M-18-12 18 12"),
    counter(0, centre(8, 1), 240, "M-18 12 18-12M-18-12 18 12"),
  ];
}

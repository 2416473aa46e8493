// Text over the board. It keeps its size at any zoom, and gives way rather than overlap.

import { h } from "../ui/dom.js";
import { toScreen } from "./view.js";

const HEIGHT = 19;

/** @param {string} text */
const widthOf = (text) =>
  [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 12 : 6.8), 12);

/** @param {View} view @param {Tag[]} wanted The most important first. @param {{at: Point, r: number}[]} pieces Names keep off these. */
export function tags(view, wanted, pieces) {
  /** @typedef {{x: number, y: number, width: number, height: number}} Room */
  /** @type {Room[]} */
  const taken = [];
  const bodies = pieces.map(({ at, r }) => {
    const [x, y] = toScreen(view, at);
    return { x, y, width: r * view.scale * 1.5, height: r * view.scale * 1.5 };
  });
  /** @type {(a: Room, b: Room) => boolean} */
  const meet = (a, b) =>
    Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;
  const drawn = wanted.map(({ at, text: full, look, clear }) => {
    const quiet = look === "name" || look === "place";
    const text = quiet && full.length > 24 ? `${full.slice(0, 23)}…` : full;
    const [centre, y] = toScreen(view, at);
    if (centre < 0 || y < 0 || centre > view.width || y > view.height) return null;
    const x = Math.max(widthOf(text) / 2, Math.min(centre, view.width - widthOf(text) / 2));
    const gap = clear === undefined ? 0 : clear * view.scale + HEIGHT / 2 + 2;
    const rooms = (gap ? (quiet ? [gap, -gap] : [-gap, gap]) : [0, HEIGHT, -HEIGHT]).map(
      (down) => ({ x, y: y + down, width: widthOf(text), height: HEIGHT }),
    );
    const free = (/** @type {Room[]} */ others) =>
      rooms.find((one) => !others.some((other) => meet(one, other)));
    const room = free([...taken, ...bodies]) ?? (quiet ? undefined : free(taken));
    if (!room) return null;
    taken.push(room);
    return h(
      "g.tag",
      { class: look, transform: `translate(${Math.round(room.x)} ${Math.round(room.y)})` },
      h("rect", {
        x: -room.width / 2,
        y: -HEIGHT / 2,
        width: room.width,
        height: HEIGHT,
        rx: HEIGHT / 2,
      }),
      h("text", { y: 4 }, text),
    );
  });
  return h("g.tags", { "aria-hidden": true }, drawn);
}

// What is laid over either board: trails, ghosts, faults, and the handles of set-up.

import { turningHandle } from "../gestures/drag-piece.js";
import { handles, selectedTerrain, sketch } from "../gestures/shape-terrain.js";
import { app } from "../state.js";
import { lanes } from "../table/analysis.js";
import { whereIs } from "../table/arrange.js";
import { onHexes, position } from "../table/history.js";
import { LISTS, entry, inPlay, piece, sideClass } from "../table/pieces.js";
import { scene } from "../table/record.js";
import { h } from "../ui/dom.js";
import { apart, between, flip, line, loop, moveTo, toward } from "./points.js";
import { girth, radius, spotOf } from "./spots.js";
import { outline } from "./terrain.js";
import { pixels } from "./view.js";

/** @import { Tag } from "./tags.js" */
/** @typedef {{under?: Child, over?: Child, tags?: Tag[]}} Marks Drawn under the pieces, and over them. */

/** An arrow that stops `short` of its last point. @param {Point[]} points @param {string} look */
export function arrow(points, look, short = 0) {
  const [before, end] = points.slice(-2);
  if (!end || apart(before, end) <= short) return null;
  const d = line([...points.slice(0, -1), toward(end, before, short)]);
  return h("path.arrow", {
    class: look,
    d,
    "marker-end": "url(#arrow)",
    "stroke-width": pixels(2.5),
  });
}

/** The outline of a piece where it was, or would be. @param {Json} of @param {Point} at */
export function ghost(of, at, look = "") {
  return h("circle.ghost", {
    class: `${sideClass(of.side)} ${look}`,
    cx: at[0],
    cy: at[1],
    r: onHexes() ? 0.16 : radius(of),
  });
}

/** A piece's way from point to point, with its outline where it is not. @param {string} id @param {Point[]} points @param {string} look `past`, `planned` or `retreat`. */
export function trail(id, points, look) {
  const one = piece(id);
  const planned = look === "planned";
  if (!one || points.length < 2) return null;
  return [
    arrow(points, look, girth(one)),
    ghost(one, points[planned ? points.length - 1 : 0], look),
  ];
}

/** The pieces and terrain that a fault is about. @param {Json} fault @returns {string[]} */
export function culprits({ path, data }) {
  const [, list, index] = /^(\w+)\[(\d+)\]/.exec(path ?? "") ?? [];
  const own = [...LISTS, "terrain"].includes(list) ? position()[list]?.[index]?.id : undefined;
  return [...new Set([own, ...(data?.ids ?? [])])].filter(
    (id) => typeof id === "string" && entry(position(), id),
  );
}

/** Overlaps and other faults, each marked where it is. @returns {Marks} */
export function faults() {
  const groups = app.held ? (lanes()?.overlaps ?? []) : (scene()?.errors ?? []).map(culprits);
  const over = groups.map((/** @type {string[]} */ ids) => {
    const [one, other] = ids
      .map(piece)
      .filter((found) => found !== undefined)
      .filter(inPlay);
    const spot =
      one && other && !onHexes()
        ? between(flip(one.at), flip(other.at), radius(one) / (radius(one) + radius(other)))
        : ids.length && whereIs(one?.id ?? ids[0]);
    if (!spot) return null;
    const rings = [one, other].map(
      (at) =>
        at &&
        spotOf(at.at) &&
        h("circle.fault-ring", {
          transform: moveTo(spotOf(at.at) ?? spot),
          r: girth(at) + pixels(2),
        }),
    );
    return [
      rings,
      h(
        "g.fault",
        { transform: `${moveTo(spot)} scale(${pixels(1)})` },
        h("circle", { r: 9 }),
        h("path", { d: "M0-4.5v5M0 4.5v.1" }),
      ),
    ];
  });
  return { over };
}

/** @param {Point} at @param {string} look */
const handle = (at, look) =>
  h("circle.handle", { class: look, cx: at[0], cy: at[1], r: pixels(look === "side" ? 4 : 6.5) });

/** @returns {Marks} */
export function tools() {
  if (app.tab !== "setup") return {};
  const { name = "", points = [] } = app.tool ?? {};
  if (points.length) {
    const shape = name === "rect" || name === "circle";
    const d = shape ? loop(outline(sketch(name, points))) : line(points);
    return { over: [h("path.sketch", { d }), !shape && points.map((at) => handle(at, "corner"))] };
  }
  if (app.tool) return {};
  const [terrain, turning] = [selectedTerrain(), onHexes() && turningHandle()];
  return {
    over: [
      terrain && handles(terrain).map(({ at, look }) => handle(at, look)),
      turning && handle(turning, "turn"),
    ],
  };
}

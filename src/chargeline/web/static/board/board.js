// The board: ground, marks, pieces and tags, in that order.

import { turningHandle } from "../gestures/drag-piece.js";
import { showWholeBoard } from "../gestures/keys.js";
import { press } from "../gestures/press.js";
import { app, update } from "../state.js";
import { onHexes, position } from "../table/history.js";
import { nameOf, standing } from "../table/pieces.js";
import { awaiting, lastCharge, scene, stepsShown } from "../table/record.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { bases } from "./bases.js";
import { follow } from "./follow.js";
import { counters } from "./counters.js";
import { hexLabels, paint, paper } from "./hexes.js";
import { tableMarks } from "./lanes.js";
import { faults, tools } from "./marks.js";
import { listen } from "./pointer.js";
import { moveTo } from "./points.js";
import { mapMarks } from "./routes.js";
import { action, girth, grid, spotOf, tableSize, wholeBoard } from "./spots.js";
import { tags } from "./tags.js";
import { centreOfTerrain, mat, patterns, terrainLayer } from "./terrain.js";
import { pixels, refit, settle, toScreen, view, zoom } from "./view.js";

/** @import { Tag } from "./tags.js" */

export function board() {
  settle(action, wholeBoard);
  follow();
  const marks = [...(onHexes() ? mapMarks() : tableMarks()), faults(), tools()];
  const transform = `translate(${toScreen([0, 0]).join(" ")}) scale(${view.scale})`;
  const bodies = standing().flatMap((piece) => {
    const at = spotOf(piece.at);
    return at ? [{ piece, at, r: girth(piece) }] : [];
  });
  const handle = app.tab === "setup" && onHexes() && turningHandle();
  const covered = handle ? [...bodies, { at: handle, r: pixels(10) }] : bodies;
  return h(
    "div.board",
    { class: app.tool && "drawing" },
    h(
      "div.surface",
      {
        tabindex: 0,
        role: "application",
        "aria-label": t("board.label"),
        mounted: (/** @type {HTMLElement} */ surface) => listen(surface, press),
      },
      h(
        "svg.backdrop",
        { "aria-hidden": true },
        patterns(onHexes() ? 0.5 : 1.6),
        h("g", { transform }, onHexes() ? map() : table()),
      ),
      h(
        "svg",
        { "aria-hidden": true },
        h(
          "g.world",
          { transform },
          h(
            "g.under",
            null,
            marks.map((mark) => mark.under),
          ),
          h("g.pieces", null, (onHexes() ? counters : bases)(standing(), roles())),
          h(
            "g.over",
            null,
            marks.map((mark) => mark.over),
          ),
        ),
        tags([...marks.flatMap((mark) => mark.tags ?? []), ...names(bodies)], covered),
      ),
    ),
    h(
      "div.zoom",
      null,
      iconButton("plus", t("board.zoom-in"), () => zoom(1.4)),
      iconButton("minus", t("board.zoom-out"), () => zoom(1 / 1.4)),
      iconButton("fit", t("board.fit"), fit),
    ),
    caption(),
    h(
      "p.unseen",
      { role: "status" },
      app.selected && t("board.selected", { name: nameOf(app.selected) }),
    ),
  );
}

function caption() {
  const step = stepsShown();
  const ruling =
    app.tab === "referee" &&
    scene()?.play?.[step - 1]?.startsWith("roll") &&
    scene()?.rulings.find((/** @type {Json} */ one) => one.step === step);
  return ruling && h("p.caption", { key: step }, ruling.text);
}

/** Frames the pieces, or the whole board if they are framed already. */
function fit() {
  const before = JSON.stringify(view);
  refit();
  settle(action, wholeBoard);
  if (JSON.stringify(view) === before) showWholeBoard();
  update();
}

function table() {
  const { cloth, lines } = mat(...tableSize());
  return [
    cloth,
    picture(),
    lines,
    terrainLayer(position().terrain, app.tab === "setup" ? app.selected : null),
  ];
}

function map() {
  const hexes = grid();
  if (!hexes) return null;
  const { cloth, lines } = paper(hexes);
  return [cloth, picture(), lines, paint(hexes, position().map), hexLabels(hexes)];
}

function picture() {
  if (!app.underlay) return null;
  const { url, width, height, at, scale, angle, opacity } = app.underlay;
  return h("image.underlay", {
    href: url,
    width,
    height,
    opacity,
    transform: `${moveTo(at)} rotate(${(angle * 180) / Math.PI}) scale(${scale})`,
  });
}

/** @returns {(id: string) => string} */
function roles() {
  const underWay = app.tab === "referee" && awaiting();
  const target =
    app.tab === "setup" || app.tab === "plans"
      ? null
      : underWay
        ? lastCharge()?.target
        : app.target;
  const acting = underWay ? (underWay.about ?? []) : [];
  return (id) =>
    id === app.selected
      ? "selected"
      : id === target
        ? "target"
        : acting.includes(id)
          ? "acting"
          : "";
}

/** @param {{piece: Json, at: Point, r: number}[]} bodies @returns {Tag[]} */
function names(bodies) {
  const roomy = view.scale > (onHexes() ? 40 : bodies.length > 30 ? 32 : 15);
  const picked = (/** @type {Json} */ piece) =>
    piece.id === app.selected || piece.id === app.target;
  const named = bodies.filter(
    ({ piece }) => picked(piece) || (roomy && !piece.unit && piece.list !== "leaders"),
  );
  const places = roomy ? (position().terrain ?? []) : [];
  return [
    ...named
      .sort((a, b) => Number(picked(b.piece)) - Number(picked(a.piece)))
      .map(({ piece, at, r }) => ({
        at,
        text: piece.name ?? piece.id,
        look: "name",
        clear: r + (picked(piece) && !onHexes() ? 0.16 : 0.05),
      })),
    ...places.map((/** @type {Json} */ terrain) => ({
      at: centreOfTerrain(terrain),
      text: terrain.name ?? terrain.id,
      look: "place",
      clear: terrain.kind.startsWith("obst") ? 0.6 : undefined,
    })),
  ];
}

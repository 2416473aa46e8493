// The board: ground, marks, pieces and tags, in that order. The game's adapter draws each.

import { gameOf, holding, update } from "../state.js";
import { shortlist } from "../table/offers.js";
import { nameOf, named, onBoard, sideClass, standing } from "../table/pieces.js";
import { awaiting, lastCharge } from "../table/record.js";
import { REPEATS, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { follow, framePieces } from "./follow.js";
import { patterns } from "./ground.js";
import { faults, moves, proof } from "./marks.js";
import { pictureLayer, pictureMarks } from "./picture.js";
import { listen } from "./pointer.js";
import { choose, press } from "./press.js";
import { tags } from "./tags.js";
import { frame, toScreen, zoom } from "./view.js";

/** @param {State} state */
export function board(state) {
  const [game, { view }] = [gameOf(state), state];
  follow(state, [...game.overlays(state), moves(state)]);
  const overlays = [
    proof(state),
    ...game.overlays(state),
    moves(state),
    pictureMarks(state),
    faults(state),
  ];
  const transform = `translate(${toScreen(view, [0, 0]).join(" ")}) scale(${view.scale})`;
  // The photo's own points are easier to find with no pieces over them.
  const shown = holding(state, "mark-picture") ? [] : standing(state);
  const bodies = shown.flatMap((piece) => {
    const at = game.spot(state, piece.at);
    return at ? [{ piece, at, r: game.girth(piece) }] : [];
  });
  /** @param {"under" | "over"} layer */
  const marks = (layer) =>
    h(
      `g.${layer}`,
      null,
      overlays.map((overlay) => overlay[layer]),
    );
  // A name would hide the hex or the spot that the player is about to tap.
  const tapping = state.tab === "referee" && overlays.some(({ close }) => close);
  const labels = [
    ...overlays.flatMap((overlay) => overlay.tags ?? []),
    ...(tapping ? [] : names(state, bodies)),
  ];
  return h(
    "div.board",
    { class: state.tool && state.tool.kind !== "held" && "drawing" },
    h(
      "div.surface",
      {
        tabindex: 0,
        role: "application",
        "aria-label": t("board.label"),
        mounted: (surface) => listen(state, surface, (point) => press(state, point)),
      },
      h(
        "svg.backdrop",
        { "aria-hidden": true },
        patterns(game.tile),
        h("g", { transform }, game.ground(state, pictureLayer(state))),
      ),
      h(
        "svg",
        { "aria-hidden": true },
        h(
          "g.world",
          { transform },
          marks("under"),
          h("g.pieces", null, game.pieces(state, shown, roles(state))),
          marks("over"),
        ),
        tags(view, labels, bodies),
      ),
    ),
    game.inset(state),
    zoomButtons(state),
    chooser(state),
    h(
      "p.unseen",
      { role: "status" },
      state.selected && t("board.selected", { name: nameOf(state, state.selected) }),
    ),
  );
}

/** @param {State} state */
function zoomButtons(state) {
  /** @param {number} factor */
  const zoomBy = (factor) => () => {
    zoom(state.view, factor);
    update(state);
  };
  return h(
    "div.zoom",
    null,
    iconButton("plus", t("board.zoom-in"), zoomBy(1.4), { ...REPEATS, class: "by-mouse" }),
    iconButton("minus", t("board.zoom-out"), zoomBy(1 / 1.4), { ...REPEATS, class: "by-mouse" }),
    iconButton("fit", t("board.fit"), () => fit(state), REPEATS),
    iconButton("expand", t("board.tall"), () => update(state, { tall: !state.tall }), {
      class: "on-phone",
      "aria-pressed": state.tall,
    }),
  );
}

/** Frames the pieces, or the whole board if they are framed already. @param {State} state */
function fit(state) {
  state.view.zoomed = false;
  const before = JSON.stringify(state.view);
  framePieces(state);
  if (JSON.stringify(state.view) === before) showWholeBoard(state);
  update(state);
}

/** @param {State} state */
export function showWholeBoard(state) {
  const box = gameOf(state).bounds(state);
  if (box) frame(state.view, box);
  state.view.zoomed = true;
  update(state);
}

/** The pieces under one tap, to pick from. @param {State} state */
function chooser(state) {
  const tool = holding(state, "choose");
  const items = (tool?.ids ?? [])
    .flatMap((id) => onBoard(state, id) ?? [])
    .map((one) =>
      h(
        "button.item",
        {
          key: one.id,
          "aria-current": one.id === state.selected,
          onclick: () => choose(state, one),
        },
        h("span.swatch", { class: sideClass(state, one.side), "aria-hidden": true }),
        h("span.name", null, named(one)),
        h("small", null, gameOf(state).summary(one)),
      ),
    );
  // It keeps clear of the finger, so that a double tap picks nothing.
  const high = tool && toScreen(state.view, tool.at)[1] > state.view.height / 2;
  return (
    tool &&
    h(
      "div.chooser",
      { class: high && "high", role: "group", "aria-label": t("board.which") },
      items,
    )
  );
}

/** @param {State} state @returns {(id: string) => string} */
function roles(state) {
  const underWay = state.tab === "referee" ? awaiting(state) : null;
  const aimed =
    state.tab === "referee"
      ? (shortlist(state).target ?? state.target)
      : state.tab === "can"
        ? state.target
        : null;
  const target = underWay ? (underWay.target ?? aimed ?? lastCharge(state)?.target) : aimed;
  const acting = [...(underWay?.about ?? []), ...(holding(state, "choose")?.ids ?? [])];
  return (id) =>
    id === state.selected
      ? "selected"
      : id === target
        ? "target"
        : acting.includes(id)
          ? "acting"
          : "";
}

/** @param {State} state @param {{piece: Standing, at: Point, r: number}[]} bodies @returns {Tag[]} */
function names(state, bodies) {
  const game = gameOf(state);
  const roomy = state.view.scale > game.closeScale * (bodies.length > 30 ? 2 : 1);
  /** @param {Piece} piece */
  const picked = ({ id }) => id === state.selected || id === state.target;
  return [
    ...bodies
      .filter(({ piece }) => picked(piece) || (roomy && !piece.unit && piece.list !== "leaders"))
      .sort((a, b) => Number(picked(b.piece)) - Number(picked(a.piece)))
      .map(({ piece, at, r }) => ({
        at,
        text: named(piece),
        look: "name",
        clear: r * (picked(piece) ? 1.2 : 1.08),
      })),
    ...(roomy ? game.features(state) : []).map(({ at, name, clear }) => ({
      at,
      text: name,
      look: "place",
      clear,
    })),
  ];
}

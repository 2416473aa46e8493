// Which gesture a press on the board begins.

import { gameOf, holding, update } from "../state.js";
import { movePieces } from "../table/editing.js";
import { select, subject } from "../table/pieces.js";
import { pictureGesture } from "./picture.js";

/** @param {State} state @param {Point} point @returns {Gesture} */
export function press(state, point) {
  if (holding(state, "choose")) return { tap: () => update(state, { tool: null }), repeats: true };
  const under = gameOf(state).piecesAt(state, point);
  const special = pictureGesture(state, point) ?? gameOf(state).press(state, point, under);
  if (special) return special;
  const held = under.find(({ id }) => id === state.selected) ?? under[0];
  const movable = held && state.tab !== "referee";
  return {
    ...(movable && dragPiece(state, held, point)),
    tap: () => tap(state, point, under),
    repeats: true,
  };
}

/** A stack, or bases too small to tell apart, open as a list. @param {State} state @param {Point} at @param {Standing[]} under */
function tap(state, at, under) {
  if (under.length > 1)
    update(state, { tool: { kind: "choose", at, ids: under.map(({ id }) => id) } });
  else if (under.length || state.tab !== "plans") choose(state, under[0]);
}

/** A tap on an enemy makes it the target, and a second selects it. @param {State} state @param {Piece | undefined} piece */
export function choose(state, piece) {
  const aiming = (state.tab === "can" || state.tab === "referee") && subject(state);
  const isEnemy = aiming && piece && piece.side !== aiming.side && piece.list !== "leaders";
  if (isEnemy && piece.id !== state.target) update(state, { target: piece.id, proof: null });
  else select(state, piece?.id ?? null);
  update(state, { tool: null });
}

/** @param {State} state @param {Standing} piece @param {Point} from @returns {Gesture} */
function dragPiece(state, piece, from) {
  const game = gameOf(state);
  const group = game.movesWith(state, piece);
  return {
    move(to) {
      // Moving another piece keeps the question about the selected one on show.
      const asked = state.tab !== "setup" && subject(state);
      if (!asked || (state.tab === "can" && asked.side === piece.side)) select(state, piece.id);
      const places = group.map((one) => [one.id, game.dragged(state, one, from, to)]);
      if (places.every(([, at]) => at))
        update(state, { tool: { kind: "held", places: Object.fromEntries(places) }, proof: null });
    },
    drop() {
      const held = holding(state, "held");
      if (held) movePieces(state, held.places);
    },
    cancel: () => update(state, { tool: null }),
  };
}

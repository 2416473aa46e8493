// Keeping the action in sight: whatever is newly drawn is brought into view, once.

import { gameOf, holding } from "../state.js";
import { whereIs } from "../table/arrange.js";
import { shortlist } from "../table/offers.js";
import { standing } from "../table/pieces.js";
import { scene } from "../table/record.js";
import { marksShown, pointsOf, spots } from "./marks.js";
import { around, middle } from "./points.js";
import { frame, include } from "./view.js";

/** Frame the pieces with room to move, or the middle of an empty board. @param {State} state */
export function framePieces(state) {
  const [game, { view }] = [gameOf(state), state];
  const whole = game.bounds(state);
  if (!whole || !view.width) return;
  const places = spots(
    state,
    standing(state).map(({ at }) => at),
  );
  const centre = middle(
    places.length
      ? places
      : [
          [whole.left, whole.top],
          [whole.right, whole.bottom],
        ],
  );
  const margin = game.margin * (view.width < 500 ? 0.7 : 1);
  const least = around([centre], margin * (places.length ? 2.25 : 3.2));
  const box = around([...places, centre], margin);
  const corners = [least, box].flatMap(
    ({ left, top, right, bottom }) =>
      /** @type {Point[]} */ ([
        [left, top],
        [right, bottom],
      ]),
  );
  frame(view, around(corners, 0), whole);
}

/** @param {State} state @param {Overlay[]} overlays */
export function follow(state, overlays) {
  const { view } = state;
  if (!view.framed) framePieces(state);
  const now = state.tab === "referee" ? scene(state) : null;

  const offered = now && !state.tool ? shortlist(state).offers : [];
  // The last move stays in sight until the player turns to the next.
  const turnedAway = state.tool || (offered.length > 0 && !now?.now.awaiting);
  const moved = (turnedAway ? [] : (now?.trails ?? [])).flatMap(({ places }) =>
    spots(state, places.slice(-1)),
  );
  const ids = [
    ...(now?.now.awaiting?.about ?? []),
    ...offered.flatMap(({ by, target }) => (target ? [by[0], target] : [])),
  ];
  const involved = ids.map((id) => whereIs(state, id)).filter((spot) => spot !== undefined);
  const proof = marksShown(state).flatMap((mark) => pointsOf(state, mark));
  const points = [...moved, ...involved, ...proof, ...overlays.flatMap(({ sight }) => sight ?? [])];
  const [wanted, { margin, closeScale }] = [String(points), gameOf(state)];
  if (wanted !== view.seen && points.length && view.framed && !holding(state, "held"))
    include(view, around(points, margin / 2), overlays.some(({ close }) => close) ? closeScale : 0);
  if (view.framed) view.seen = wanted;
}

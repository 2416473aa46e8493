// Keeping the action in sight as the record is played or stepped through.

import { app } from "../state.js";
import { chosenOption, findings, previewed } from "../table/analysis.js";
import { onHexes } from "../table/history.js";
import { inPlay } from "../table/pieces.js";
import { scene } from "../table/record.js";
import { around, flip } from "./points.js";
import { centres, spotOf, wholeBoard } from "./spots.js";
import { include } from "./view.js";

/** @type {Json | null} */
let seen = null;

/** @type {Json | undefined} */
let laidOver;

export function follow() {
  followFindings();
  followRecord();
}

/** A threat map or a route is brought into sight once, when it appears. */
function followFindings() {
  const [found, route] = [findings(), previewed() ?? chosenOption()?.route];
  const shown = found?.map ?? route;
  const [fresh, edge] = [shown && shown !== laidOver && !app.held, wholeBoard()];
  laidOver = shown;
  if (!fresh || !edge) return;
  if (found?.map) {
    const { left, top, right, bottom } = around([flip(found.at)], found.spd + 8);
    include({
      left: Math.max(left, edge.left),
      top: Math.max(top, edge.top),
      right: Math.min(right, edge.right),
      bottom: Math.min(bottom, edge.bottom),
    });
  } else if (route.hexes) include(around(centres(route.hexes), 0.7));
}

function followRecord() {
  const [before, now] = [seen, app.tab === "referee" ? scene() : null];
  seen = now;
  if (!before?.ok || !now?.ok || before === now) return;
  const involved = [...(now.awaiting?.about ?? []), ...(now.charges.at(-1)?.by ?? [])];
  const spots = Object.entries(now.pieces)
    .filter(
      ([id, piece]) =>
        inPlay(piece) &&
        (involved.includes(id) || String(piece.at) !== String(before.pieces[id]?.at)),
    )
    .map(([, piece]) => spotOf(piece.at))
    .filter((spot) => spot !== undefined);
  if (spots.length) include(around(spots, onHexes() ? 1.6 : 3));
}

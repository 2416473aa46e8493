// Keeping the action in sight as the record is played or stepped through.

import { app } from "../state.js";
import { findings } from "../table/analysis.js";
import { onHexes } from "../table/history.js";
import { inPlay } from "../table/pieces.js";
import { scene } from "../table/record.js";
import { around, flip } from "./points.js";
import { spotOf } from "./spots.js";
import { include } from "./view.js";

/** @type {Json | null} */
let seen = null;

/** @type {Json | undefined} */
let mapped;

export function follow() {
  const threats = findings();
  if (threats?.map && threats.map !== mapped) include(around([flip(threats.at)], threats.spd + 8));
  mapped = threats?.map;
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

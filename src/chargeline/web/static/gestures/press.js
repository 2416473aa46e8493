// Which gesture a press on the board begins.

import { piecesAt } from "../board/spots.js";
import { app, update } from "../state.js";
import { subject } from "../table/analysis.js";
import { onHexes } from "../table/history.js";
import { select } from "../table/pieces.js";
import { awaiting, stepsShown } from "../table/record.js";
import { aimCharge } from "./aim-charge.js";
import { alignPicture } from "./align-picture.js";
import { dragPiece, turnCounter } from "./drag-piece.js";
import { paintHexes } from "./paint-hexes.js";
import { placeTrooper } from "./place-trooper.js";
import { ride } from "./ride.js";
import { drawTerrain, shapeTerrain } from "./shape-terrain.js";

/** @param {Point} point @returns {Gesture} */
export function press(point) {
  const under = piecesAt(point);
  const held = under.find((piece) => piece.id === app.selected) ?? under[0];
  const tap = () => choose(under);
  if (app.tab === "setup") {
    if (app.tool?.name.startsWith("picture")) return alignPicture(point);
    if (app.tool) return onHexes() ? paintHexes(point) : drawTerrain(point);
    const special = onHexes() ? turnCounter(point) : shapeTerrain(point, Boolean(held));
    return special ?? { ...(held && dragPiece(held, point)), tap };
  }
  if (app.tab === "referee") {
    const purpose = awaiting()?.kind === "decision" && awaiting()?.purpose;
    if (onHexes()) return ride(point) ?? { tap };
    return purpose === "move"
      ? aimCharge(point)
      : purpose === "place"
        ? placeTrooper(point)
        : { tap };
  }
  // Part-way through a record, only a model can be moved, and that is a step of its own.
  const movable = app.tab === "can" && held && (!stepsShown() || !onHexes());
  return { ...(movable && dragPiece(held, point)), tap };
}

/** A tap on an enemy makes it the target; a second selects it. Taps go down through a stack. @param {Json[]} under */
function choose(under) {
  const next = under[(under.findIndex((piece) => piece.id === app.selected) + 1) % under.length];
  const aiming = (app.tab === "can" || app.tab === "referee") && subject();
  if (
    next &&
    aiming &&
    next.side !== aiming.side &&
    next.id !== app.target &&
    next.list !== "leaders"
  ) {
    update({ target: next.id, effort: 1 });
  } else {
    select(next?.id ?? null);
  }
}

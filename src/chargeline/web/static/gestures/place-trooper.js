// Placing a unit's other troopers: drag one, or pick one and tap its spot.

import { inches } from "../board/points.js";
import { piecesAt } from "../board/spots.js";
import { app, update } from "../state.js";
import { dragged } from "../table/arrange.js";
import { select } from "../table/pieces.js";
import { awaiting, play } from "../table/record.js";

/** @returns {string[]} */
export const unplaced = () => (awaiting()?.purpose === "place" ? awaiting()?.about : []);

export const nextTrooper = () => unplaced().find((id) => id === app.selected) ?? unplaced()[0];

/** @param {string} id @param {unknown[]} at */
export const place = (id, at) => play([`place ${id} ${at.join(" ")}`]);

/** @param {Point} from @returns {Gesture} */
export function placeTrooper(from) {
  const trooper = piecesAt(from).find((model) => unplaced().includes(model.id));
  if (!trooper) return { tap: () => place(nextTrooper(), inches(from)) };
  return {
    tap: () => (trooper.id === app.selected ? place(trooper.id, inches(from)) : select(trooper.id)),
    move: (to) =>
      update({ selected: trooper.id, held: { id: trooper.id, at: dragged(trooper, from, to) } }),
    drop: (to) => place(trooper.id, dragged(trooper, from, to) ?? []),
    cancel: () => update({ held: null }),
  };
}

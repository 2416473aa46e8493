import { apart, atHour, hourTo } from "../board/points.js";
import { spotOf } from "../board/spots.js";
import { pixels } from "../board/view.js";
import { app, update } from "../state.js";
import { lanes, subject } from "../table/analysis.js";
import { dragged, editEntry, moveEntry, turn } from "../table/arrange.js";
import { select } from "../table/pieces.js";
import { play, stepsShown } from "../table/record.js";

/** @param {Json} piece @param {Point} from @returns {Gesture} */
export function dragPiece(piece, from) {
  return {
    move(to) {
      // While asking "can I?", moving an enemy keeps the charger's lanes on show.
      const watching = app.tab === "can" && subject() && subject()?.side !== piece.side;
      if (!watching && app.selected !== piece.id) select(piece.id);
      const at = dragged(piece, from, to);
      if (at) update({ held: { id: piece.id, at } });
      // Asked now, the engine works while the frame is drawn.
      lanes();
    },
    drop() {
      if (app.held) putDown(piece.id, app.held.at);
    },
    cancel: () => update({ held: null }),
  };
}

/** @param {string} id @param {any} at */
export function putDown(id, at) {
  if (stepsShown()) return void play([`shift ${id} ${at.join(" ")}`]);
  moveEntry(id, at);
  update({ held: null });
}

/** The handle in front of the selected counter. */
export function turningHandle() {
  const unit = subject();
  const centre = unit && !app.held && spotOf(unit.at);
  return centre ? atHour(centre, unit.facing ?? 12, 0.5 + pixels(14)) : undefined;
}

/** Drag the handle round, or tap it for one turn clockwise. @param {Point} point @returns {Gesture | null} */
export function turnCounter(point) {
  const [unit, handle] = [subject(), turningHandle()];
  const centre = unit && spotOf(unit.at);
  if (!unit || !centre || !handle || apart(point, handle) > pixels(15)) return null;
  const stroke = {};
  return {
    tap: () => editEntry(unit.id, (one) => turn(one, 2)),
    move: (to) =>
      editEntry(
        unit.id,
        (one) => {
          const hours = Math.round((hourTo(centre, to) - (one.facing ?? 12)) / 2) * 2;
          if (hours % 12) turn(one, hours);
        },
        stroke,
      ),
  };
}

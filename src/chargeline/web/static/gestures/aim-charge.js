// The charge move: drag the charger along a lane, or tap where it should end.

import { call, want } from "../answers.js";
import { apart, carried, flip } from "../board/points.js";
import { radius } from "../board/spots.js";
import { pixels } from "../board/view.js";
import { app, update } from "../state.js";
import { piece } from "../table/pieces.js";
import { lastCharge, moment, play } from "../table/record.js";
import { rounded } from "../words.js";

/** Where the move being lined up would end, and the step for it. Null until the engine says. */
export const aimed = () =>
  app.aim ? want("aim", "aim", { ...moment(), ...app.aim }).answer : null;

/** @param {Point} from @returns {Gesture} */
export function aimCharge(from) {
  const charger = piece(lastCharge()?.by[0]);
  if (!charger) return {};
  const start = flip(charger.at);
  const ghost = aimed()?.end && flip(aimed()?.end);
  const grip = [ghost, start].find(
    (centre) => centre && apart(centre, from) < radius(charger) + pixels(12),
  );

  /** @param {Point} to */
  function aimAt(to) {
    const heading = (Math.atan2(start[1] - to[1], to[0] - start[0]) * 180) / Math.PI;
    update({
      aim: {
        heading: rounded((heading + 360) % 360),
        inches: rounded(apart(start, to)),
        snap: pixels(10),
      },
      refused: null,
    });
  }

  if (!grip) return { tap: aimAt };
  return {
    move: (to) => aimAt(carried(grip, from, to)),
    async drop(to) {
      aimAt(carried(grip, from, to));
      // A charge that would fail is left lined up, for the player to confirm.
      const { aim } = app;
      const { step, success } = await call("aim", { ...moment(), ...aim });
      if (success && app.aim === aim) play([step]);
    },
    cancel: () => update({ aim: null }),
  };
}

// Painting hexes and hexsides. A stroke that starts on its own kind rubs it out.

import { apart, between } from "../board/points.js";
import { centres, hexAt, hexesNear } from "../board/spots.js";
import { app } from "../state.js";
import { edit, position, put } from "../table/history.js";

/** The two hexes whose shared side is within `reach` of a point. @param {Point} point @param {number} reach */
function hexsideAt(point, reach) {
  const pair = hexesNear(point, 1.01).slice(0, 2);
  const [a, b] = centres(pair);
  return b && apart(between(a, b), point) <= reach ? pair : undefined;
}

/** @type {(a: string | string[], b: string | string[]) => boolean} */
const same = (a, b) => [a].flat().every((hex) => [b].flat().includes(hex));

/** @param {Point} from @returns {Gesture} */
export function paintHexes(from) {
  const { name = "", kind = "" } = app.tool ?? {};
  const under = (/** @type {Point} */ point, reach = 0.2) =>
    name === "hexes" ? hexAt(point) : hexsideAt(point, reach);
  const first = under(from, 0.6);
  const rubbing =
    first && position().map?.[name]?.[kind]?.some((/** @type {any} */ other) => same(other, first));
  const stroke = {};
  let last = from;

  /** @param {(string | string[] | undefined)[]} places */
  const paint = (places) =>
    edit((draft) => {
      for (const place of places.filter((one) => one !== undefined)) {
        // A hex has one kind, but a hexside may have several.
        for (const other of name === "hexes" ? Object.keys(draft.map?.hexes ?? {}) : [kind]) {
          const kept = (draft.map?.[name]?.[other] ?? []).filter(
            (/** @type {any} */ one) => !same(one, place),
          );
          put(draft, ["map", name, other], kept.length ? kept : undefined);
        }
        if (!rubbing && kind !== "clear")
          put(draft, ["map", name, kind], [...(draft.map?.[name]?.[kind] ?? []), place]);
      }
    }, stroke);

  return {
    tap: () => paint([first]),
    move(to) {
      const count = Math.ceil(apart(last, to) / 0.15) || 1;
      paint(Array.from({ length: count + 1 }, (_, i) => under(between(last, to, i / count))));
      last = to;
    },
  };
}

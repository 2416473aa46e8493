// Painting hexes and hexsides. A stroke that starts on its own kind rubs it out.

import { apart, between } from "../board/points.js";
import { vocabulary } from "../engine/answers.js";
import { put } from "../paths.js";
import { holding, update } from "../state.js";
import { edit } from "../table/editing.js";
import { chip, hint, section } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, term } from "../words.js";
import { centres, hexAt, hexesNear } from "./grid.js";

/** @typedef {string | string[]} Painted A hex, or the two on either side of a hexside. */

/** The two hexes whose shared side is within `reach` of a point. @param {State} state @param {Point} point @param {number} reach */
function hexsideAt(state, point, reach) {
  const pair = hexesNear(state, point, 1.01).slice(0, 2);
  const [a, b] = centres(state, pair);
  return b && apart(between(a, b), point) <= reach ? pair : undefined;
}

/** @type {(a: Painted, b: Painted) => boolean} */
const isSame = (a, b) => [a].flat().every((hex) => [b].flat().includes(hex));

/** @param {State} state @param {PaintTool} tool @param {Point} from @returns {Gesture} */
export function paintHexes(state, { layer, terrain }, from) {
  /** @param {Point} point */
  const under = (point, reach = 0.2) =>
    layer === "hexes" ? hexAt(state, point) : hexsideAt(state, point, reach);
  /** @type {(position: Position, kind: string) => Painted[]} */
  const painted = ({ map }, kind) => map?.[layer]?.[kind] ?? [];
  const first = under(from, 0.6);
  const rubbing =
    first && painted(state.table.position, terrain).some((other) => isSame(other, first));
  const stroke = {};
  let last = from;

  /** @param {Position} draft @param {Painted} place */
  function paintOne(draft, place) {
    // A hex has one kind, but a hexside may have several.
    for (const kind of layer === "hexes" ? Object.keys(draft.map?.hexes ?? {}) : [terrain]) {
      const kept = painted(draft, kind).filter((one) => !isSame(one, place));
      put(draft, ["map", layer, kind], kept.length ? kept : undefined);
    }
    if (!rubbing && terrain !== "clear")
      put(draft, ["map", layer, terrain], [...painted(draft, terrain), place]);
  }

  /** @param {(Painted | undefined)[]} places */
  const paint = (places) =>
    edit(state, (draft) => places.forEach((place) => place && paintOne(draft, place)), stroke);

  return {
    tap: () => paint([first]),
    move(to) {
      const count = Math.ceil(apart(last, to) / 0.15) || 1;
      paint(Array.from({ length: count + 1 }, (_, i) => under(between(last, to, i / count))));
      last = to;
    },
  };
}

/** @param {State} state */
export function paintTools(state) {
  const { hexes = [], hexsides = [] } = vocabulary(state, "bataille") ?? {};
  const tool = holding(state, "paint");
  /** @param {PaintTool["layer"]} layer @returns {(terrain: string) => VNode} */
  const brush = (layer) => (terrain) =>
    chip(
      term(terrain),
      tool?.terrain === terrain,
      (on) => update(state, { tool: on ? { kind: "paint", layer, terrain } : null }),
      {
        class: `ground-chip ${terrain}`,
      },
    );
  return section(
    t("setup.paint"),
    h("div.chips", null, [...hexes, "clear"].map(brush("hexes")), hexsides.map(brush("hexsides"))),
    tool && hint(t(`setup.paint.${tool.layer}`)),
  );
}

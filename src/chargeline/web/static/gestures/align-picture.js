// Laying a photo or a map under the board: slide it, or mark two points whose places are known.

import { apart, carried } from "../board/points.js";
import { app, update } from "../state.js";

/** @param {Point} from @returns {Gesture} */
export function alignPicture(from) {
  const { underlay, tool } = app;
  if (!underlay || !tool) return {};
  if (tool.name === "picture-move")
    return {
      move: (to) => update({ underlay: { ...underlay, at: carried(underlay.at, from, to) } }),
    };
  const points = tool.points?.length === 1 ? [...tool.points, from] : [from];
  return { tap: () => update({ tool: { ...tool, points } }) };
}

/** Scale, turn and slide the picture so that the two marked points land on `there`. @param {Point[]} there */
export function landMarks(there) {
  const { underlay } = app;
  const here = app.tool?.points ?? [];
  if (!underlay || here.length < 2 || there.length < 2) return;
  const factor = apart(there[0], there[1]) / apart(here[0], here[1]);
  if (!(factor > 0 && Number.isFinite(factor))) return;
  const bearing = (/** @type {Point[]} */ [a, b]) => Math.atan2(b[1] - a[1], b[0] - a[0]);
  const turn = bearing(there) - bearing(here);
  const [reach, way] = [
    apart(here[0], underlay.at) * factor,
    bearing([here[0], underlay.at]) + turn,
  ];
  /** @type {Point} */
  const at = [there[0][0] + reach * Math.cos(way), there[0][1] + reach * Math.sin(way)];
  update({
    underlay: { ...underlay, at, scale: underlay.scale * factor, angle: underlay.angle + turn },
    tool: null,
  });
}

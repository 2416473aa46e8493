// A photo or a map under the board: laying it, lining it up, and placing pieces by it.

import { redrawn } from "../keep/bytes.js";
import { imageStore } from "../keep/store.js";
import { gameOf, holding, newId, toast, update } from "../state.js";
import { editEntry } from "../table/editing.js";
import { change } from "../table/history.js";
import { activeSide, pieces, standing } from "../table/pieces.js";
import { h } from "../ui/dom.js";
import { rounded, t } from "../words.js";
import { handle } from "./marks.js";
import { drift, inOrderOfCorners, projection, straightened } from "./perspective.js";
import { apart, carried, moveTo } from "./points.js";
import { frame, pixels } from "./view.js";

const LONGEST_SIDE = 2400;
const STRAIGHTENED_SIDE = 1600;
// How far from its mark a careful tap may land, in the screen's pixels.
const TAP_ERROR = 3;

/** @param {State} state @param {HTMLCanvasElement} canvas @param {Pick<Picture, "at" | "scale" | "photo">} place */
async function lay(state, canvas, place) {
  const [key, url] = [`${state.table.id} ${newId()}`, canvas.toDataURL("image/jpeg", 0.85)];
  const { width, height } = canvas;
  update(state, { images: { ...state.images, [key]: url } });
  const picture = { key, width, height, angle: 0, opacity: 0.9, ...place };
  change(state, { picture }, { tab: "setup", selected: null, tool: null });
  const whole = gameOf(state).bounds(state);
  if (whole) frame(state.view, whole);
  state.view.touched = true;
  if (!(await imageStore.write(key, url))) toast(state, t("picture.no-room"));
}

/** @param {State} state @param {Blob} file */
export async function layPicture(state, file) {
  const url = URL.createObjectURL(file);
  const canvas = await redrawn(url, (longest) => Math.min(longest, LONGEST_SIDE)).catch(() => null);
  const box = gameOf(state).bounds(state);
  URL.revokeObjectURL(url);
  if (!canvas || !box) return toast(state, t("picture.unreadable"));
  const scale = Math.min(
    (box.right - box.left) / canvas.width,
    (box.bottom - box.top) / canvas.height,
  );
  await lay(state, canvas, {
    at: [box.left, (box.top + box.bottom - canvas.height * scale) / 2],
    scale,
  });
}

/** @param {State} state @param {Partial<Picture>} changes @param {unknown} [stroke] */
export function adjustPicture(state, changes, stroke) {
  const { picture } = state.table;
  if (picture) change(state, { picture: { ...picture, ...changes } }, { stroke });
}

/** @type {(from: Point, to: Point) => number} */
const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** @type {(from: Point, angle: number, length: number) => Point} */
const along = ([x, y], angle, length) => [
  x + length * Math.cos(angle),
  y + length * Math.sin(angle),
];

/** Scale, turn and slide the picture so that the two marked points land on `there`. @param {State} state @param {Point[]} there */
export function landTwoMarks(state, [first, second]) {
  const { picture } = state.table;
  const [a, b] = holding(state, "mark-picture")?.taps.map(({ at }) => at) ?? [];
  const factor = b && second ? apart(first, second) / apart(a, b) : NaN;
  if (!picture || !(factor > 0 && Number.isFinite(factor))) return;
  const turn = bearing(first, second) - bearing(a, b);
  const at = along(first, bearing(a, picture.at) + turn, apart(a, picture.at) * factor);
  adjustPicture(state, {
    at,
    scale: picture.scale * factor,
    angle: picture.angle + turn,
    photo: undefined,
  });
  update(state, { tool: null });
}

/** Straighten the photo so that the four marked points are the corners of `rectangle`. @param {State} state @param {Box} rectangle */
export async function landFourMarks(state, { left, top, right, bottom }) {
  const [{ picture }, whole] = [state.table, gameOf(state).bounds(state)];
  if (!picture || !whole) return;
  const marked = (holding(state, "mark-picture")?.taps ?? []).map(({ at, error }) => ({
    at: along(
      [0, 0],
      bearing(picture.at, at) - picture.angle,
      apart(picture.at, at) / picture.scale,
    ),
    error: error / picture.scale,
  }));
  const taps = inOrderOfCorners(marked);
  if (!taps) return toast(state, t("picture.no-rectangle"));
  /** @type {Point[]} */
  const known = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  const scale = Math.max(whole.right - whole.left, whole.bottom - whole.top) / STRAIGHTENED_SIDE;
  const source = await redrawn(state.images[picture.key], (longest) => longest);
  const canvas = straightened(
    source,
    projection(
      known,
      taps.map(({ at }) => at),
    ),
    whole,
    scale,
  );
  await lay(state, canvas, { at: [whole.left, whole.top], scale, photo: { taps, known } });
}

/** How far from the truth a base tapped here may be, at this zoom. @param {State} state @param {Point} point */
export function errorAt({ table: { picture }, view }, point) {
  return picture?.photo && rounded(drift(picture.photo, point) + pixels(view, TAP_ERROR) + 0.005);
}

/** The pieces that taps will place, next first. @param {State} state */
export const toDeploy = (state) =>
  pieces(state).filter(
    ({ id, side, at }) =>
      side === activeSide(state) && !at?.length && !holding(state, "deploy")?.skipped.includes(id),
  );

/** @param {State} state @param {Point} from @returns {Gesture | null} */
export function pictureGesture(state, from) {
  const [{ tool }, { picture }] = [state, state.table];
  if (tool?.kind === "deploy") return { tap: () => deployAt(state, from) };
  if (tool?.kind === "slide-picture" && picture) {
    const stroke = {};
    return {
      move: (to) =>
        adjustPicture(state, { at: carried(picture.at, from, to), photo: undefined }, stroke),
    };
  }
  if (tool?.kind !== "mark-picture") return null;
  const tap = { at: from, error: pixels(state.view, TAP_ERROR) };
  // A tap near a mark, or one too many, corrects the nearest.
  const [nearest] = tool.taps.toSorted((a, b) => apart(a.at, from) - apart(b.at, from));
  const corrects =
    tool.taps.length === tool.count ||
    (nearest && apart(nearest.at, from) < pixels(state.view, 30));
  const taps = corrects
    ? tool.taps.map((one) => (one === nearest ? tap : one))
    : [...tool.taps, tap];
  return { tap: () => update(state, { tool: { ...tool, taps } }) };
}

/** @param {State} state @param {Point} point */
function deployAt(state, point) {
  const [[next], at, error] = [
    toDeploy(state),
    gameOf(state).placeAt(state, point),
    errorAt(state, point),
  ];
  if (next && at)
    editEntry(state, next.id, (one) => Object.assign(one, { at }, error && { "x-error": error }));
}

/** @param {State} state */
export function pictureLayer({ table: { picture }, images }) {
  if (!picture || !images[picture.key]) return null;
  const { key, width, height, at, scale, angle, opacity } = picture;
  const transform = `${moveTo(at)} rotate(${(angle * 180) / Math.PI}) scale(${scale})`;
  return h("image.underlay", { href: images[key], width, height, opacity, transform });
}

/** The marked points, and a ring round each base that a photo placed, as wide as its error. @param {State} state @returns {Overlay} */
export function pictureMarks(state) {
  const game = gameOf(state);
  const rings = standing(state).map((one) => {
    const [[cx, cy] = [], error] = [one["x-error"] ? game.spot(state, one.at) : [], one["x-error"]];
    return error && h("circle.leeway", { cx, cy, r: game.girth(one) + error });
  });
  const taps = holding(state, "mark-picture")?.taps ?? [];
  return { under: rings, over: taps.map(({ at }) => handle(state.view, at, "corner")) };
}

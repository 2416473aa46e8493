// Adding, copying, moving, turning and removing pieces in the starting position.

import { call } from "../answers.js";
import { apart, atHour, carried, flip, inches, toward } from "../board/points.js";
import { centreOf, centres, hexAt, hexesNear, radius, tableSize } from "../board/spots.js";
import { outline } from "../board/terrain.js";
import { reveal, view } from "../board/view.js";
import { app, update } from "../state.js";
import { rounded, word } from "../words.js";
import { edit, onHexes, position } from "./history.js";
import { LISTS, activeSide, entry, freshId, piece, select, sides } from "./pieces.js";

/** The first side starts near the bottom of the view, and the others near the top. @param {string} side @returns {Point} */
export function homeOf(side) {
  const away = onHexes() ? 2.5 : 4;
  return [view.x, view.y + (side === sides()[onHexes() ? 1 : 0] ? away : -away)];
}

/** The place of a unit's trooper in its rank: the middle, then right and left by turns. @type {(centre: Point, index: number) => Point} */
const abreast = ([x, y], index) => [x + Math.ceil(index / 2) * (index % 2 ? 1.5 : -1.5), y];

/** Toward the other side's home. @param {string} side */
const facingOf = (side) => (side === sides()[1] ? 12 : 6);

/** An `at` near `point` that nothing has. @param {Json} draft @param {Point} point @param {Json} newcomer */
export function freeSpot(draft, point, newcomer) {
  if (onHexes()) {
    const taken = (draft.units ?? []).flatMap((/** @type {Json} */ unit) => unit.at ?? []);
    const near = hexesNear(point, 200);
    const hex = near.find((one) => !taken.includes(one)) ?? near[0];
    // Until the map has come, a piece waits in reserve.
    return hex ? [hex] : undefined;
  }
  const r = radius(newcomer);
  const others = (draft.models ?? []).filter((/** @type {Json} */ model) => model.at);
  const [x, y] = flip(point).map((at, axis) =>
    Math.max(r, Math.min(Math.round(at * 2) / 2, tableSize()[axis] - r)),
  );
  for (let ring = 0; ring < 60; ring += 0.75) {
    for (const hour of [3, 9, 4, 8, 2, 10, 6, 12]) {
      const spot = atHour([x, y], hour, ring);
      const onTable = spot.every((at, axis) => at >= r && at <= tableSize()[axis] - r);
      const clear = others.every(
        (/** @type {Json} */ model) => apart(model.at, spot) > r + radius(model) + 0.25,
      );
      if (onTable && clear) return spot.map((at) => rounded(at));
    }
  }
  return [x, y];
}

/** Ids stay in English, so in another language a new piece is given a name. @param {Json} newcomer @param {string} kind */
export function nameAfter(newcomer, kind) {
  if (app.lang !== "en" && word(kind) !== kind)
    newcomer.name ??= word(kind) + newcomer.id.replace(/^\D+/, "");
}

/** Add a piece, or a unit of `count`. @param {string} list @param {string} stem @param {Json} fields */
export function add(list, stem, fields, count = 1) {
  const side = activeSide();
  /** @type {string[]} */
  const ids = [];
  const stroke = {};
  edit((draft) => {
    const unit = count > 1 ? freshId(draft, stem) : undefined;
    for (let i = 0; i < count; i += 1) {
      const newcomer = {
        id: freshId(draft, unit ? `${unit}-0` : stem),
        side,
        ...(unit && { unit }),
        ...structuredClone(fields),
      };
      nameAfter(newcomer, stem);
      const escort =
        list === "leaders" && piece(app.selected)?.side === side && piece(app.selected)?.at;
      const at = escort ? escort.slice(0, 1) : freeSpot(draft, abreast(homeOf(side), i), newcomer);
      (draft[list] ??= []).push({ ...newcomer, at });
      ids.push(newcomer.id);
    }
  }, stroke);
  if (list === "units") editAndFace(ids[0], (unit) => (unit.facing ??= facingOf(side)), stroke);
  update({ tool: null });
  select(ids[0]);
}

/** @param {string} id @param {(one: Json, draft: Json) => unknown} edits @param {unknown} [stroke] */
export function editEntry(id, edits, stroke) {
  edit((draft) => {
    const one = entry(draft, id);
    if (one) edits(one, draft);
  }, stroke);
}

/** @param {string} id @param {any} at Nothing sends it to the reserve. */
export function moveEntry(id, at) {
  editEntry(id, (one) => {
    if (at) one.at = at;
    else delete one.at;
  });
}

/** Bring a piece out of the reserve. @param {Json} waiting */
export function deploy(waiting) {
  const spot = freeSpot(position(), homeOf(waiting.side), waiting);
  editAndFace(waiting.id, (one) => {
    one.at = spot;
    if (waiting.list === "units") one.facing ??= facingOf(one.side);
  });
  select(waiting.id);
}

/** A piece's `at` after a drag, or null where it would leave the map. @param {Json} one @param {Point} from @param {Point} to */
export function dragged(one, from, to) {
  if (!onHexes()) return inches(carried(flip(one.at), from, to));
  const [start, end] = [from, to].map((point) => centreOf(hexAt(point) ?? ""));
  if (!start || !end) return null;
  const hexes = centres(one.at).map((centre) => hexAt(carried(centre, start, end)));
  if (!hexes.length || hexes.includes(undefined)) return null;
  return hexes;
}

/** @param {Json} terrain @param {Json} original @param {Point} from @param {Point} to */
export function shiftTerrain(terrain, original, from, to) {
  const shifted = (/** @type {number[]} */ point) => inches(carried(flip(point), from, to));
  if (original.polygon) terrain.polygon = original.polygon.map(shifted);
  else (terrain.rect ?? terrain.circle).at = shifted((original.rect ?? original.circle).at);
}

/** @param {string} id */
export function duplicate(id) {
  let copy = "";
  edit((draft) => {
    const original = entry(draft, id);
    const list = [...LISTS, "terrain"].find((name) => draft[name]?.includes(original));
    if (!original || !list) return;
    copy = freshId(draft, id);
    const twin = /** @type {Json} */ ({ ...structuredClone(original), id: copy });
    if (twin.name) twin.name = `${twin.name.replace(/\s*\d+$/, "")} ${copy.split("-").at(-1)}`;
    if (list === "terrain") shiftTerrain(twin, original, [0, 0], [1.5, 1.5]);
    else if (original.at && list !== "leaders") {
      const near = onHexes() ? centres(original.at)[0] : flip(original.at);
      twin.at = freeSpot(draft, near ?? [view.x, view.y], original);
      if (onHexes()) layOut(twin, [original.at].flat().length);
    }
    draft[list].push(twin);
  });
  select(copy);
}

/** @param {string} id */
export function remove(id) {
  edit((draft) => {
    for (const list of [...LISTS, "terrain"]) {
      if (draft[list]) draft[list] = draft[list].filter((/** @type {Json} */ one) => one.id !== id);
    }
  });
  select(null);
}

/** Slide a model along the line of centres until the bases are `gap` apart. @param {Json} model @param {Json} other @param {number} gap */
export function setGap(model, other, gap) {
  const at = toward(other.at, model.at, gap + radius(model) + radius(other));
  // Eight places keep the gap exact, to the referee's millionth of an inch.
  moveEntry(
    model.id,
    at.map((value) => rounded(value, 8)),
  );
  reveal(flip(at));
}

/** String a unit out from its first hex, square to its facing. @param {Json} unit @param {number} length */
export function layOut(unit, length) {
  const [first] = centres(unit.at ?? []);
  if (!first) return;
  const toSide = (/** @type {number} */ hours) =>
    Array.from({ length }, (_, i) => hexAt(atHour(first, unit.facing + hours, i)));
  const hexes = [toSide(3), toSide(-3)].find((all) => !all.includes(undefined));
  unit.at = hexes ?? [hexAt(first)];
}

/** @param {Json} unit @param {number} hours */
export function turn(unit, hours) {
  unit.facing = (((unit.facing ?? 12) + hours + 23) % 12) + 1;
  if ([unit.at].flat().length > 1) layOut(unit, unit.at.length);
}

/**
 * Edit a unit, and then turn it an hour if the engine says that it cannot face that way.
 * @param {string} id @param {(unit: Json) => unknown} edits
 */
export async function editAndFace(id, edits, stroke = {}) {
  editEntry(id, edits, stroke);
  const asked = position();
  if (!onHexes()) return;
  const { faults = [] } = await call("read", { scenario: asked });
  const askew = faults.find(
    (/** @type {Json} */ { code, data }) =>
      code.startsWith("position.needs-") && data.ids?.includes(id),
  );
  if (askew && asked === position())
    editEntry(id, (unit) => turn(unit, askew.data.right - unit.facing), stroke);
}

/** Where to look for a piece or terrain. @param {string} id @returns {Point | undefined} */
export function whereIs(id) {
  const one = piece(id);
  if (one) return one.at?.length ? (onHexes() ? centres(one.at)[0] : flip(one.at)) : undefined;
  const terrain = entry(position(), id);
  return terrain && outline(terrain)[0];
}

/** Select something from a list, and bring it into sight. @param {string | null} id */
export function pick(id) {
  update({ tool: null });
  select(id);
  const point = id && whereIs(id);
  if (point) reveal(point, onHexes() ? 32 : 16);
}

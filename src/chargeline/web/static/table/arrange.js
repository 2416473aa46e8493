// Adding, copying and finding pieces.

import { reveal } from "../board/view.js";
import { gameOf, update } from "../state.js";
import { word } from "../words.js";
import { edit } from "./editing.js";
import { LISTS, activeSide, entries, entry, freshId, onBoard, select, sides } from "./pieces.js";

/** The first side starts near the bottom of the view, and the others near the top. @param {State} state @param {string} side @returns {Point} */
function homeOf(state, side) {
  const { x, y } = state.view;
  return [x, y + gameOf(state).homeOffset * (side === sides(state)[0] ? 1 : -1)];
}

/** The place of a unit's trooper in its rank: the middle, then right and left by turns. @type {(centre: Point, index: number) => Point} */
const abreast = ([x, y], index) => [x + Math.ceil(index / 2) * (index % 2 ? 1.5 : -1.5), y];

/** Ids stay in English, so in another language a new piece is given a name. @param {State} state @param {string} id @param {string} kind */
export const nameFor = (state, id, kind) =>
  state.lang !== "en" && word(kind) !== kind ? { name: word(kind) + id.replace(/^\D+/, "") } : {};

/** Add a piece, or a unit of `count`. @param {State} state @param {ListName} list @param {string} stem @param {Fields} fields */
export async function add(state, list, stem, fields, count = 1) {
  const side = activeSide(state);
  const home = homeOf(state, side);
  const first = freshId(state.table.position, stem);
  const ids = count > 1 ? Array.from({ length: count }, (_, i) => `${first}-${i + 1}`) : [first];
  const added = await edit(state, (draft) => {
    ids.forEach((id, i) => {
      const unit = count > 1 && { unit: first };
      const newcomer = {
        id,
        ...nameFor(state, id, stem),
        side,
        ...unit,
        ...structuredClone(fields),
      };
      if (unit && fields.name) newcomer.name = `${fields.name} ${i + 1}`;
      gameOf(state).deploy(state, draft, newcomer, list, abreast(home, i));
      /** @type {Entry[]} */ (draft[list] ??= []).push(newcomer);
    });
  });
  if (added) pick(state, ids[0]);
}

/** Bring a piece out of the reserve. @param {State} state @param {Piece} waiting */
export async function deploy(state, { id, side, list }) {
  const home = homeOf(state, side);
  /** @param {Position} draft */
  const place = (draft) =>
    gameOf(state).deploy(state, draft, /** @type {PieceEntry} */ (entry(draft, id)), list, home);
  if (await edit(state, place)) pick(state, id);
}

/** The next name that nothing has: `IR 23` is followed by `IR 24`. @param {Position} position @param {string} name */
function nextName(position, name) {
  const [, stem, digits] = /^(.*?)(\d{1,9})$/.exec(name) ?? [name, `${name} `, "1"];
  const taken = entries(position).map((one) => one.name);
  let number = Number(digits) + 1;
  while (taken.includes(stem + number)) number += 1;
  return stem + number;
}

/** @param {State} state @param {string} id */
export async function duplicate(state, id) {
  const copy = freshId(state.table.position, id);
  const near = whereIs(state, id);
  const copied = await edit(state, (draft) => {
    const original = entry(draft, id);
    const list = [...LISTS, /** @type {const} */ ("terrain")].find((name) =>
      draft[name]?.some((one) => one === original),
    );
    if (!original || !list) return;
    const twin = { ...structuredClone(original), id: copy };
    if (twin.name) twin.name = nextName(draft, twin.name);
    if (near) gameOf(state).deploy(state, draft, twin, list, near);
    /** @type {Entry[]} */ (draft[list]).push(twin);
  });
  if (copied) pick(state, copy);
}

/** Where to look for a piece or terrain. @param {State} state @param {string | null} id */
export function whereIs(state, id) {
  const one = onBoard(state, id);
  const game = gameOf(state);
  return one ? game.spot(state, one.at) : game.features(state).find((found) => found.id === id)?.at;
}

/** Select something from a list, and bring it into sight. @param {State} state @param {string | null} id */
export function pick(state, id) {
  select(state, id);
  const point = whereIs(state, id);
  if (point) reveal(state.view, point, state.tab === "setup" ? gameOf(state).closeScale : 0);
  update(state, { tool: null });
}

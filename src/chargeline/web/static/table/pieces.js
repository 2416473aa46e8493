// The pieces as they stand at the moment shown.

import { lastGood } from "../engine/answers.js";
import { gameOf, holding, update } from "../state.js";
import { remember } from "../ui/dom.js";
import { capital, has, joined, t, word } from "../words.js";

export const LISTS = /** @type {const} */ (["models", "units", "leaders"]);

const merged = remember(
  (/** @type {Position} */ start, /** @type {Record<string, object> | undefined} */ now) =>
    LISTS.flatMap((list) =>
      (start[list] ?? []).map((entry) => {
        const { id, profile, "x-error": error } = entry;
        const kept = { id, ...(profile && { profile }), ...(error && { "x-error": error }) };
        const played = now && Object.hasOwn(now, id) && { ...kept, ...now[id] };
        return /** @type {Piece} */ ({ ...(played || entry), list });
      }),
    ),
);

/** Every piece, with the `list` of the file that it is in. @param {State} state */
export const pieces = (state) =>
  merged(state.table.position, state.shown ? lastGood(state, "scene")?.now.pieces : undefined);

/** @param {Piece} piece */
export const inPlay = (piece) =>
  Boolean(piece.at?.length) && (piece.state ?? "in-play") === "in-play";

const placed = remember(
  (/** @type {Piece[]} */ all, /** @type {Record<string, Place> | undefined} */ held) =>
    /** @type {Standing[]} */ (
      all
        .filter(inPlay)
        .map((piece) =>
          held && Object.hasOwn(held, piece.id) ? { ...piece, at: held[piece.id] } : piece,
        )
    ),
);

/** Those on the board, with any in the hand where they are held. @param {State} state */
export const standing = (state) => placed(pieces(state), holding(state, "held")?.places);

/** @param {State} state @param {string | null | undefined} id */
export const onBoard = (state, id) => standing(state).find((one) => one.id === id);

/** @param {State} state @param {string | null | undefined} id @returns {Piece | undefined} */
export const piece = (state, id) =>
  onBoard(state, id) ?? pieces(state).find((one) => one.id === id);

/** The selected model or unit, if it is on the board. @param {State} state */
export function subject(state) {
  const one = onBoard(state, state.selected);
  return one?.list === "leaders" ? undefined : one;
}

/** @param {{id: string, name?: string | null}} one */
export const named = (one) => one.name ?? one.id;

/** @param {State} state @param {string} id */
export const nameOf = (state, id) => piece(state, id)?.name ?? id;

/** @param {State} state @param {readonly string[]} ids */
export const namesOf = (state, ids) => joined(ids.map((id) => nameOf(state, id)));

/** @param {{id: string, name?: string | null}[]} some @returns {Labelled[]} */
export const byName = (some) => some.map((one) => [one.id, named(one)]);

/** Every piece and all terrain, as a file lists them. @param {Position} position @returns {Entry[]} */
export const entries = (position) => [
  ...LISTS.flatMap((list) => /** @type {Entry[]} */ (position[list] ?? [])),
  ...(position.terrain ?? []),
];

/** @param {Position} position @param {string | null} id */
export const entry = (position, id) => entries(position).find((one) => one.id === id);

const RED = ["red", "赤"];
const BLUE = ["blue", "french", "青", "フランス"];

const ordered = remember((/** @type {Position} */ start, /** @type {Game} */ game) => {
  const given = [
    ...LISTS.flatMap((list) => (start[list] ?? []).map((one) => one.side)),
    start.active,
  ];
  const all = [...new Set(given.filter((side) => side !== undefined))];
  for (const usual of game.sides) if (all.length < 2 && !all.includes(usual)) all.push(usual);
  // Red is drawn first and blue second, so that a side has the colour that it is named for.
  /** @param {string} side */
  const rank = (side) =>
    Number(BLUE.includes(side.toLowerCase())) - Number(RED.includes(side.toLowerCase()));
  return [...all.slice(0, 2).sort((a, b) => rank(a) - rank(b)), ...all.slice(2)];
});

/** Always two at least. @param {State} state */
export const sides = (state) => ordered(state.table.position, gameOf(state));

/** @param {State} state @param {string} side */
export const sideClass = (state, side) => `side-${Math.max(0, sides(state).indexOf(side)) % 4}`;

/** @param {string} side */
export const sideName = (side) => (has(`side.${side}`) ? t(`side.${side}`) : capital(word(side)));

/** @param {State} state @returns {Labelled[]} */
export const sideChoices = (state) => sides(state).map((side) => [side, sideName(side)]);

/** The side that new pieces join. @param {State} state */
export const activeSide = (state) =>
  sides(state).includes(state.side) ? state.side : (state.table.position.active ?? sides(state)[0]);

/** @param {State} state @param {string | null} id */
export function select(state, id) {
  if (id === state.selected) return update(state);
  update(state, {
    selected: id,
    lastSelected: id ?? state.selected,
    side: piece(state, id)?.side ?? state.side,
    target: null,
    preview: 0,
    proof: null,
    asking: { ...state.asking, leader: "", runners: [], effort: 1 },
  });
}

/** @param {State} state @param {string} side */
export const enemiesOf = (state, side) =>
  standing(state).filter((one) => one.side !== side && one.list !== "leaders");

/** A name as an id spells it, without a number at its end. @param {string} name */
export const stemOf = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-\d*$/g, "")
    .slice(0, 56) || "piece";

/** The first of `stem-1`, `stem-2`… that is not taken. @param {string} stem @param {string[]} taken */
function numbered(stem, taken) {
  const known = new Set(taken.map((id) => id.toLowerCase()));
  let number = 1;
  while (known.has(`${stem}-${number}`)) number += 1;
  return `${stem}-${number}`;
}

/** `stem` itself, or else numbered. @param {string} stem @param {string[]} taken */
export const unlike = (stem, taken) => (taken.includes(stem) ? numbered(stem, taken) : stem);

/** An id that nothing has, counting on from `stem`. @param {Position} position @param {string} stem */
export const freshId = (position, stem) =>
  numbered(stemOf(stem), [
    ...entries(position).map(({ id }) => id),
    ...(position.models ?? []).flatMap(({ unit }) => unit ?? []),
  ]);

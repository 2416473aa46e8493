// The pieces as they stand at the moment shown.

import { app, update } from "../state.js";
import { remember } from "../ui/dom.js";
import { capital, has, t, word } from "../words.js";
import { onHexes, position } from "./history.js";
import { scene, stepsShown } from "./record.js";

export const LISTS = ["models", "units", "leaders"];

const merged = remember((/** @type {Json} */ start, /** @type {Json | undefined} */ now) =>
  LISTS.flatMap((list) =>
    (start[list] ?? []).map((/** @type {Json} */ piece) => ({
      ...piece,
      ...now?.[piece.id],
      list,
    })),
  ),
);

/** Every piece, with the `list` of the file that it is in. @returns {Json[]} */
export const pieces = () => merged(position(), stepsShown() ? scene()?.pieces : undefined);

/** @param {Json} piece */
export const inPlay = (piece) =>
  Boolean(piece.at?.length) && (piece.state ?? "in-play") === "in-play";

const placed = remember((/** @type {Json[]} */ all, /** @type {typeof app.held} */ held) =>
  all.filter(inPlay).map((piece) => (piece.id === held?.id ? { ...piece, at: held?.at } : piece)),
);

/** Those on the board, with the one in the hand where it is held. */
export const standing = () => placed(pieces(), app.held);

/** @param {string | null | undefined} id */
export const piece = (id) =>
  standing().find((one) => one.id === id) ?? pieces().find((one) => one.id === id);

/** @param {string} id @returns {string} */
export const nameOf = (id) => piece(id)?.name ?? id;

/** The piece or terrain with this id, in the file. @param {Json} start @param {string | null} id @returns {Json | undefined} */
export const entry = (start, id) =>
  [...LISTS, "terrain"].flatMap((list) => start[list] ?? []).find((one) => one.id === id);

const BLUE = ["blue", "french", "青", "フランス"];

const ordered = remember((/** @type {Json} */ start) => {
  const named = LISTS.flatMap((list) => start[list] ?? []).map((one) => one.side);
  const all = [...new Set([...named, start.active].filter(Boolean))];
  for (const usual of start.game === "bataille" ? ["french", "coalition"] : ["red", "blue"]) {
    if (all.length < 2 && !all.includes(usual)) all.push(usual);
  }
  // Red is drawn first and blue second, so that a side has the colour that it is named for.
  const rank = (/** @type {string} */ side) =>
    BLUE.includes(side.toLowerCase()) ? 1 : ["red", "赤"].includes(side.toLowerCase()) ? -1 : 0;
  return [...all.slice(0, 2).sort((a, b) => rank(a) - rank(b)), ...all.slice(2)];
});

/** Always two at least. @returns {string[]} */
export const sides = () => ordered(position());

/** @param {string} side */
export const sideClass = (side) => `side-${Math.max(0, sides().indexOf(side)) % 4}`;

/** @param {string} side */
export const sideName = (side) => (has(`side.${side}`) ? t(`side.${side}`) : capital(word(side)));

/** The side that new pieces join. */
export const activeSide = () =>
  sides().includes(app.side) ? app.side : (onHexes() && position().active) || sides()[0];

/** @param {string | null} id */
export function select(id) {
  const side = piece(id)?.side ?? app.side;
  update({
    selected: id,
    side,
    target: id === app.selected ? app.target : null,
    preview: 0,
    leader: "",
    runners: [],
    effort: 1,
  });
}

/** @param {Json} of */
export const enemiesOf = (of) =>
  standing().filter((one) => one.side !== of.side && one.list !== "leaders");

/** An id that nothing has, counting on from `stem`. @param {Json} start @param {string} stem */
export function freshId(start, stem) {
  const all = [...LISTS, "terrain"].flatMap((list) => start[list] ?? []);
  const taken = new Set(
    all.flatMap((one) => [one.id, one.unit ?? ""]).map((id) => id.toLowerCase()),
  );
  const base =
    stem
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-\d*$/g, "")
      .slice(0, 56) || "piece";
  let number = 1;
  while (taken.has(`${base}-${number}`)) number += 1;
  return `${base}-${number}`;
}

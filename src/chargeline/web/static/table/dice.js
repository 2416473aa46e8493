// The dice that a player has entered. They wait in order, so none is lost between two rolls.

import { shelve } from "../keep/shelf.js";
import { toast, update } from "../state.js";
import { t } from "../words.js";
import { awaiting, isSettled, play } from "./record.js";

/** @param {State} state */
const wanted = (state) => (awaiting(state)?.kind === "roll" ? (awaiting(state)?.dice ?? 0) : 0);

/** The last die of a roll plays it. @param {State} state @param {number} face */
export function enterDie(state, face) {
  update(state, { dice: [...state.dice, face] });
  return playDice(state);
}

/** Play as many rolls as there are dice for. Dice left at a decision wait to be confirmed. @param {State} state */
export async function playDice(state) {
  let played = false;
  while (isSettled(state) && wanted(state) && state.dice.length >= wanted(state)) {
    const [count, note] = [wanted(state), state.note.trim()];
    const roll = `roll ${state.dice.slice(0, count).join(" ")}${note && ` note ${note}`}`;
    if (!(await play(state, [roll]))) break;
    update(state, { dice: state.dice.slice(count), note: "" });
    played = true;
  }
  return played;
}

/** @param {State} state */
export async function rollForMe(state) {
  if (!isSettled(state)) return;
  const dice = [...state.dice];
  while (dice.length < wanted(state)) {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    // 252 is a multiple of 6, so no face is favoured.
    if (byte < 252) dice.push((byte % 6) + 1);
  }
  update(state, { dice });
  if (!(await playDice(state)) || !state.table.side) return;
  // By email, the other player must be able to trust a roll that he did not see.
  if (!state.table.sealed) toast(state, t("email.sealed"));
  shelve(state, { ...state.table, sealed: state.shown });
  update(state, { past: [] });
}

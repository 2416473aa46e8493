// What the board and the panels both ask about the selected piece.

import { search, want } from "../answers.js";
import { app } from "../state.js";
import { vocabulary } from "../words.js";
import { onHexes, position } from "./history.js";
import { inPlay, piece } from "./pieces.js";
import { awaiting, lastCharge, moment, stepsShown } from "./record.js";

/** The selected model or unit, if it is on the board. */
export function subject() {
  const one = piece(app.selected);
  return one && inPlay(one) && one.list !== "leaders" ? one : undefined;
}

/** @returns {string} */
export const goal = () => app.goal || (vocabulary(position().game)?.goals[0] ?? "");

/** The selected piece's options, which follow whatever is in the hand. Null until they come. */
export function lanes() {
  const by = moving() ? lastCharge()?.by[0] : subject()?.id;
  const wanted =
    moving() ||
    app.tab === "can" ||
    (app.tab === "setup" ? !onHexes() : app.tab === "referee" && !awaiting());
  if (!by || !wanted) return null;
  const { answer, request } = want("lanes", "lanes", {
    ...moment(),
    by,
    held: app.held,
    target: app.held && app.target,
  });
  if (request.by !== by || request.steps.length !== stepsShown()) return null;
  if (!answer?.overlaps?.length) listed = answer?.options ?? [];
  return answer;
}

/** The last options that there were, so that the list keeps still while a drag crosses a base. @type {Json[]} */
let listed = [];

/** Whether a Warmachine charge is declared, and its move is awaited. */
export const moving = () => app.tab === "referee" && !onHexes() && awaiting()?.purpose === "move";

/** Those that can be reached first, then the nearest. @returns {Json[]} */
export function options() {
  const far = (/** @type {Json} */ option) => option.mp ?? option.distance ?? 999;
  return [...(lanes() ? listed : [])].sort((a, b) => b.reachable - a.reachable || far(a) - far(b));
}

/** The option that the board shows in full. */
export function chosenOption() {
  const target = moving() ? lastCharge()?.target : app.target;
  return options().find((option) => (target ? option.target === target : option.reachable));
}

/** @param {Json} [more] */
const question = (more) => ({ ...moment(), goal: goal(), with: app.leader || null, ...more });

/** The odds on each enemy in reach, found one after another while nothing is being dragged. */
export function oddsByTarget() {
  /** @type {Map<string, Json>} */
  const found = new Map();
  if (app.held || app.tab !== "can" || !goal()) return found;
  for (const [i, { by, target }] of options()
    .filter((option) => option.reachable)
    .entries()) {
    const odds = search(`odds-${i}`, "odds", question({ by, target, effort: 0.2 }));
    if (!odds) break;
    found.set(target, odds);
  }
  return found;
}

/** The full odds on one enemy. @param {Json} option @param {Json | undefined} brief Those of `oddsByTarget`. */
export function oddsOn({ by, target }, brief) {
  if (!brief || brief.exact || !brief.ok) return brief ?? null;
  return search("odds", "odds", question({ by, target, effort: app.effort }));
}

/** The answer of the search picked on the plans tab, or null until it comes. */
export function findings() {
  const id = subject()?.id;
  if (app.tab !== "plans" || !id || !goal()) return null;
  if (app.search === "threat")
    return search("plans", "threat", { ...moment(), for: id, effort: app.effort });
  const who = app.search === "run" ? { target: id, by: app.runners } : { by: id };
  return search("plans", "plan", question({ ...who, effort: app.effort }));
}

/** The plan or threat that is laid over the board. @returns {Json | undefined} */
export const previewed = () => (findings()?.plans ?? findings()?.threats)?.[app.preview];

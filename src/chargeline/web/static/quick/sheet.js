// What the quick form holds: the flags of one attacker and one defender, and the rest of a run.

import { vocabulary } from "../engine/answers.js";
import { put } from "../paths.js";
import { update } from "../state.js";

/** @typedef {"attacker" | "defender" | "situation"} Part */

/**
 * `parts` lists the fields that are always in sight. Every other is behind "more". `belongs` places
 * those that the engine does not.
 * @type {Record<GameName, {start: Fields, parts: Record<Part, string[]>, belongs?: Record<Part, RegExp>}>}
 */
export const LAYOUT = {
  warmachine: {
    start: { mat: 7, pow: [17], focus: 2, def: 13, arm: 18, boxes: 16 },
    parts: {
      attacker: ["mat", "focus", "unit", "pow", "no-charge"],
      defender: ["def", "arm", "boxes", "defender-focus", "cover"],
      situation: ["goal", "best-order"],
    },
  },
  bataille: {
    start: {
      chart: "austerlitz",
      nation: "russian",
      formation: "column",
      morale: 31,
      distance: 4,
      cavalry: "light",
    },
    parts: {
      attacker: ["distance", "cavalry"],
      defender: ["chart", "nation", "formation", "morale"],
      situation: ["from"],
    },
    belongs: {
      situation: /^(from|across|ridden|goal)$/,
      attacker: /^(cavalry.*|distance|lancers|attacker.*)$/,
      defender: /./,
    },
  },
};

/** Shown with one side, but no part of its saved profile. */
const PASSING = { warmachine: /** @type {string[]} */ ([]), bataille: ["distance", "chart"] };

/** @param {State} state */
export const quickFields = (state) => vocabulary(state, state.quick.game)?.quick ?? [];

/** @param {State} state @param {string} name */
export const partOf = (state, name) =>
  /^(attacker|defender)-profile$/.exec(name)?.[1] ||
  quickFields(state).find((field) => field.name === name)?.part ||
  Object.entries(LAYOUT[state.quick.game].belongs ?? {}).find(([, names]) => names.test(name))?.[0];

/** @param {State} state */
export const flags = ({ quick }) => quick.flags[quick.game] ?? LAYOUT[quick.game].start;

/** The flags of one side's profile, or else all the others. @param {State} state @param {Part} part */
export const flagsOf = (state, part, { others = false } = {}) =>
  Object.fromEntries(
    Object.entries(flags(state)).filter(
      ([name]) =>
        (partOf(state, name) === part && !PASSING[state.quick.game].includes(name)) !== others,
    ),
  );

/** @param {State} state @param {Fields} next @param {Partial<Quick>} [more] */
const setFlags = (state, next, more) =>
  update(state, {
    quick: {
      ...state.quick,
      flags: { ...state.quick.flags, [state.quick.game]: next },
      effort: 1,
      ...more,
    },
  });

/** @param {State} state @param {string} name @param {unknown} value */
export function setFlag(state, name, value) {
  const next = { ...flags(state) };
  put(next, [name], value === false || (Array.isArray(value) && !value.length) ? undefined : value);
  setFlags(state, next);
}

/** @param {State} state @param {Part} part @param {Fields} given @param {Partial<Quick>} [more] */
export const load = (state, part, given, more) =>
  setFlags(state, { ...flagsOf(state, part, { others: true }), ...given }, more);

/** The run's attackers, in order. The one being edited is in the flags. @param {State} state */
export function attackers(state) {
  const { game, run, editing } = state.quick;
  return game === "warmachine" && run.length
    ? run.with(editing, flagsOf(state, "attacker"))
    : [flagsOf(state, "attacker")];
}

/** @param {State} state @param {Fields[]} run @param {number} editing */
export const setRun = (state, run, editing) =>
  load(state, "attacker", run[editing], { run: run.length > 1 ? run : [], editing });

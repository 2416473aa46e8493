// Keeping the engine's answers up to date with the questions that the state asks.

import { update } from "../state.js";
import { t } from "../words.js";
import { SEARCHES } from "./engine.js";

/** A position is never changed in place, so a number can stand for it. @type {WeakMap<object, number>} */
const positions = new WeakMap();
let counted = 0;

/** @param {string} command @param {object} request */
const keyOf = (command, request) =>
  JSON.stringify([command, request], (name, value) => {
    if (name !== "scenario" || !value || typeof value !== "object") return value;
    if (!positions.has(value)) positions.set(value, (counted += 1));
    return positions.get(value);
  });

/**
 * @template {Command} C
 * @param {C} command @param {Requests[C]} request @param {string} [about] Tells it from others of its command.
 * @returns {Question}
 */
export const question = (command, request, about = "") => ({ command, request, about });

/**
 * Send each question that has changed, and stop the searches that are not wanted any more.
 * @param {State} state @param {() => Question[]} questions One may depend on another's answer being fresh.
 */
export function askAll(state, questions) {
  const asked = () => [...state.answers.values()].map(({ wanted }) => wanted?.key).join();
  for (let before; before !== asked();) {
    before = asked();
    want(state, questions());
  }
  for (const slot of state.answers.values()) ask(state, slot);
}

/** @param {State} state @param {Question[]} questions */
function want(state, questions) {
  for (const slot of state.answers.values()) slot.wanted = null;
  for (const { command, request, about } of questions) {
    const name = `${command} ${about}`;
    const slot = state.answers.get(name) ?? { command, wanted: null, sent: null, got: null };
    const full = { lang: state.lang, ...request };
    state.answers.set(
      name,
      Object.assign(slot, { wanted: { key: keyOf(command, full), request: full } }),
    );
  }
}

/** A quick call finishes before the next is sent, so a drag is followed at the engine's pace. @param {State} state @param {Slot} slot */
async function ask(state, slot) {
  const { wanted, command } = slot;
  if (slot.sent && slot.sent.key !== wanted?.key && SEARCHES.has(command)) {
    slot.sent.call.abort();
    slot.sent = null;
  }
  if (!wanted || slot.sent || [slot.got?.key, slot.failed].includes(wanted.key)) return;
  const sent = (slot.sent = { key: wanted.key, call: new AbortController() });
  const answer = await state.engine(command, wanted.request, sent.call.signal);
  if (slot.sent !== sent) return;
  slot.sent = null;
  if (!answer) slot.failed = wanted.key;
  else if (!slot.got || slot.got.key !== slot.wanted?.key) slot.got = { ...wanted, answer };
  update(state);
}

/** Whether there is an answer on show to this question, and it is out of date. @param {State} state @param {Command[]} commands */
export const isStale = (state, ...commands) =>
  commands.some((command) => latest(state, command)?.fresh === false);

/** Ask again whatever went unanswered while the engine was down. @param {State} state */
export function askAgain(state) {
  for (const slot of state.answers.values()) delete slot.failed;
  update(state);
}

/**
 * The latest answer to a question that the state asks. Unless it is `fresh`, it answers an earlier
 * form of the question: show it dimmed, and let no button play it.
 * @template {Command} C @param {State} state @param {C} command
 * @returns {Known<C> | null}
 */
export function latest(state, command, about = "") {
  const { wanted, got } = state.answers.get(`${command} ${about}`) ?? {};
  return wanted && got ? /** @type {Known<C>} */ ({ ...got, fresh: got.key === wanted.key }) : null;
}

/** The answer to the question as it now stands. @template {Command} C @param {State} state @param {C} command */
export function fresh(state, command, about = "") {
  const known = latest(state, command, about);
  return known?.fresh ? known.answer : null;
}

/** The latest answer, if it is `ok`. @template {Command} C @param {State} state @param {C} command */
export function lastGood(state, command, about = "") {
  const answer = /** @type {Reply<Command> | undefined} */ (latest(state, command, about)?.answer);
  return answer?.ok ? /** @type {Answers[C]} */ (answer) : null;
}

/** Hand over the answer to a question that is about to be asked. @param {State} state @param {Question} asked @param {Reply<Command>} answer */
export function foresee(state, { command, request, about }, answer) {
  const full = { lang: state.lang, ...request };
  const got = { key: keyOf(command, full), request: full, answer };
  state.answers.set(`${command} ${about}`, { command, wanted: got, sent: null, got });
}

/** Drop the answers about a table that has been closed. @param {State} state */
export function forgetTable(state) {
  for (const [name, { command, sent }] of state.answers) {
    if (command === "vocabulary" || command === "examples") continue;
    sent?.call.abort();
    state.answers.delete(name);
  }
}

/**
 * One call, for something that the player did. A stopped engine answers with a fault.
 * @template {Command} C @param {State} state @param {C} command @param {Requests[C]} request
 * @returns {Promise<Reply<C>>}
 */
export async function call(state, command, request) {
  const answer = await state.engine(command, { lang: state.lang, ...request });
  return answer ?? failure(t("engine.down"));
}

/** @param {string} text @returns {Failure} */
const failure = (text) => ({ ok: false, errors: [{ code: "page", data: {}, text }] });

/** A game's terms and declared fields, once they have come. @template {GameName} G @param {State} state @param {G} game */
export const vocabulary = (state, game) => lastGood(state, "vocabulary")?.[game];

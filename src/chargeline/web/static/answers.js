// Asking the engine from a view: say what you want on every frame, and get the latest that is known.

import { ask, drop } from "./engine.js";
import { app, update } from "./state.js";
import { t } from "./words.js";

/**
 * @typedef {object} Known
 * @property {Json | null} answer It may be the answer to an earlier request.
 * @property {Json} request The request that it answers.
 * @property {boolean} fresh
 */

/** @type {Map<string, {wanted: string, got: string, busy: boolean, answer: Json | null, request: Json}>} */
const channels = new Map();
/** The slow channels, and whether this frame has wanted each. @type {Map<string, boolean>} */
const searches = new Map();

/** A position is never changed in place, so a number can stand for it in a key. @type {WeakMap<Json, number>} */
const positions = new WeakMap();
let counted = 0;

/** @param {string} command @param {Json} request */
function keyOf(command, { scenario, ...rest }) {
  if (scenario && !positions.has(scenario)) positions.set(scenario, (counted += 1));
  return JSON.stringify([command, positions.get(scenario), rest]);
}

/**
 * One request is under way at a time, so a drag is followed as fast as the engine can go.
 * A `slow` request replaces the one under way instead.
 * @param {string} channel @param {string} command @param {Json} request
 * @returns {Known}
 */
export function want(channel, command, request, { slow = false } = {}) {
  const slot = channels.get(channel) ?? {
    wanted: "",
    got: "",
    busy: false,
    answer: null,
    request: {},
  };
  channels.set(channel, slot);
  if (slow) searches.set(channel, true);
  const full = { lang: app.lang, ...request };
  const key = keyOf(command, full);
  if (key !== slot.wanted && (slow || !slot.busy)) {
    Object.assign(slot, { wanted: key, busy: true });
    ask(command, full, { channel })
      .then(
        (answer) => {
          if (answer) Object.assign(slot, { answer, request: full, got: key });
        },
        () => {},
      )
      .finally(() => {
        if (slot.wanted === key) slot.busy = false;
        update();
      });
  }
  return { answer: slot.answer, request: slot.request, fresh: slot.got === key };
}

/** The answer to exactly this request, or null until it comes. @type {(channel: string, command: string, request: Json) => Json | null} */
export function search(channel, command, request) {
  const { answer, fresh } = want(channel, command, request, { slow: true });
  return fresh ? answer : null;
}

/** Hand a channel the answer that it is about to want. @param {string} channel @param {string} command @param {Json} request @param {Json} answer */
export function foresee(channel, command, request, answer) {
  const full = { lang: app.lang, ...request };
  const key = keyOf(command, full);
  channels.set(channel, { wanted: key, got: key, busy: false, answer, request: full });
}

/** After a frame: stop the searches that nothing on the screen is waiting for. */
export function dropUnwanted() {
  for (const [channel, wanted] of searches) {
    const slot = channels.get(channel);
    if (!wanted && slot?.busy) {
      drop(channel);
      Object.assign(slot, { wanted: slot.got, busy: false });
    }
    searches.set(channel, false);
  }
}

/** Ask again whatever went unanswered while the engine was down. */
export function askAgain() {
  for (const slot of channels.values()) if (!slot.busy) slot.wanted = slot.got;
  update();
}

/** Drop the answers about a table that has been closed. */
export function forgetTable() {
  for (const name of channels.keys())
    if (!/^(vocabulary|examples)/.test(name)) channels.delete(name);
}

/**
 * One call, for something that the player did. A stopped engine is an answer like any fault.
 * @param {string} command @param {Json} request @returns {Promise<Json>}
 */
export async function call(command, request) {
  const answer = await ask(command, { lang: app.lang, ...request }).catch(() => null);
  return answer ?? { ok: false, down: true, errors: [{ text: t("engine.down") }] };
}

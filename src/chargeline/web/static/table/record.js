// The record of steps: replaying it, adding to it, and moving through it.

import { call, foresee, want } from "../answers.js";
import { app, atRest, toast, update } from "../state.js";
import { t } from "../words.js";
import { change, position, table } from "./history.js";
import { hexByHex } from "./notation.js";

/** Set-up always shows the start. */
export const stepsShown = () =>
  app.tab === "setup" ? 0 : Math.min(app.shown, table().play.length);

/** What every question about the moment on the board starts from. */
export const moment = () => ({ scenario: position(), steps: table().play.slice(0, stepsShown()) });

const sceneRequest = () => ({ scenario: position(), steps: table().play, shown: stepsShown() });

/** @type {{table: Table, shown: number, lang: string, answer: Json | null} | undefined} */
let settled;

/** The latest word on the moment shown: `resolve`'s answer, and what the board draws. */
export function scene() {
  const now = { table: table(), shown: stepsShown(), lang: app.lang };
  if (settled?.table === now.table && settled.shown === now.shown && settled.lang === now.lang)
    return settled.answer;
  const { answer, fresh } = want("scene", "scene", sceneRequest());
  settled = fresh ? { ...now, answer } : undefined;
  return answer;
}

/** @returns {Json | null} */
export const awaiting = () => scene()?.awaiting ?? null;

/** The charge under way, or the last one. @returns {Json | undefined} */
export const lastCharge = () => scene()?.charges?.at(-1);

/** The side whose charge it is. @returns {string | undefined} */
export const riderSide = () => scene()?.pieces?.[lastCharge()?.by[0]]?.side;

/** @param {number} steps */
export function seek(steps) {
  update({ ...atRest(), shown: Math.max(0, Math.min(steps, table().play.length)), script: [] });
}

let playing = false;

/**
 * Play steps from the moment shown, in place of what came after it. Unless `typed`, no step
 * declines a decision of the other side: the rest wait as `app.script`.
 * @param {string[]} steps
 * @param {{typed?: boolean, replacing?: number}} [how] `replacing` takes back so many steps first.
 * @returns {Promise<boolean>} Whether any was accepted.
 */
export async function play(steps, { typed = false, replacing = 0 } = {}) {
  // A second tap was meant for the same prompt, not for the next one.
  if (playing) {
    update({ held: null });
    return false;
  }
  playing = true;
  const then = typed ? steps : steps.flatMap(hexByHex);
  const before = table();
  const record = before.play.slice(0, stepsShown() - replacing);
  const answer = await call("scene", {
    scenario: before.position,
    steps: record,
    then,
    strict: !typed,
  });
  playing = false;
  if (table() !== before) return false;
  if (!answer.taken && !answer.waiting) {
    update({ refused: answer.stopped ?? answer, held: null });
    return false;
  }
  const script = answer.waiting
    ? then.slice(answer.taken)
    : answer.awaiting
      ? scriptAfter(then)
      : [];
  const { length } = answer.play;
  // Playing what the record already says steps forward, and keeps what follows.
  if (String(answer.play) !== String(before.play.slice(0, length))) {
    const later = before.play.length - stepsShown();
    if (later) toast(t("record.replaced", { count: later }));
    change({ play: answer.play }, length);
  }
  update({ ...atRest(), shown: length, script, refused: answer.waiting ? null : answer.stopped });
  if (table().play.length === length)
    foresee("scene", "scene", sceneRequest(), { ...answer, stopped: null });
  return true;
}

/** A route survives the answers to it, but not a step off it. @param {string[]} played */
function scriptAfter(played) {
  if (app.script[0] === played[0]) return app.script.slice(played.length);
  const riding = /^(move|wheel|form|target|halt|pursue)/.test(played[0]);
  return riding && awaiting()?.side === riderSide() ? [] : app.script;
}

/** Take a suggestion to the referee. @param {string[]} steps @param {Json[]} [legs] */
export function playOut(steps, legs = []) {
  update({ tab: "referee", script: [], legs });
  return play(steps);
}

/** @param {number} length */
export function cutRecord(length) {
  change({ play: table().play.slice(0, length) }, Math.min(app.shown, length));
  update({ script: [] });
}

// The record of steps: adding to it, and moving through it.

import { call, foresee, fresh, lastGood, question } from "../engine/answers.js";
import { same } from "../paths.js";
import { inOrder, newDecision, toast, update } from "../state.js";
import { t } from "../words.js";
import { change } from "./history.js";

/** What every question about the moment on the board starts from. @param {State} state */
export const moment = ({ table, shown }) => ({
  scenario: table.position,
  steps: table.play.slice(0, shown),
});

/** @param {State} state */
export const sceneQuestion = ({ table, shown }) =>
  question("scene", { scenario: table.position, steps: table.play, shown });

/** The latest word on the moment shown. @param {State} state */
export const scene = (state) => lastGood(state, "scene");

/** @param {State} state */
export const awaiting = (state) => scene(state)?.now.awaiting ?? null;

/** The charge under way, or the last one. @param {State} state */
export const lastCharge = (state) => scene(state)?.now.charges.at(-1);

/** @param {State} state @param {number} steps */
export function seek(state, steps) {
  const shown = Math.max(0, Math.min(steps, state.table.play.length));
  if (shown !== state.shown) update(state, { ...newDecision(), shown, waiting: null, dice: [] });
}

/**
 * Play steps from the moment shown, in place of what came after it. They wait at a roll or at the
 * other side's decision, and go on once it is made. `replacing` takes back so many steps first.
 * @param {State} state @param {readonly string[]} steps @param {{replacing?: number, plan?: Intent}} [how]
 * @returns {Promise<boolean>} Whether they were accepted.
 */
export async function play(state, steps, how) {
  // A second tap was meant for the same prompt, not for the next one.
  if (state.playing) return false;
  update(state, { playing: true });
  try {
    const played = await inOrder(state, () => playNow(state, steps, how));
    state.decisions += Number(played);
    return played;
  } finally {
    update(state, { playing: false });
  }
}

/** As `play`, for a job that already has its turn in the queue. @type {typeof play} */
export async function playNow(state, steps, { replacing = 0, plan } = {}) {
  const { table, shown } = state;
  const record = table.play.slice(0, shown - replacing);
  const answer = await call(state, "scene", {
    scenario: table.position,
    steps: record,
    route: [...steps],
    waiting: replacing ? null : state.waiting,
    as: table.side,
  });
  if (state.table.id !== table.id || state.table.play !== table.play || state.shown !== shown)
    return false;
  const refused = answer.ok ? answer.stopped : answer;
  if (refused || !answer.ok) {
    update(state, { refused, tool: state.tool?.kind === "held" ? null : state.tool });
    return false;
  }
  if (answer.now.dropped)
    toast(state, t("prompt.route-dropped", { why: answer.now.dropped.why.text }));
  const from = plan && { plan: { ...plan, record } };
  const [was, { active }] = [scene(state)?.now.active, answer.now];
  const own = state.selected && answer.now.pieces[state.selected]?.side === active;
  const handedOver = was && was !== active && !own && { selected: null };
  const finished = !answer.now.awaiting && { target: null };
  return takeRecord(state, answer, {
    ...from,
    ...handedOver,
    ...finished,
    waiting: answer.now.pending,
  });
}

/** Go on to the end of this scene's record. @param {State} state @param {Scene} answer @param {Partial<Session>} more */
function takeRecord(state, answer, more) {
  const { table, shown } = state;
  const played = answer.now.play;
  const after = { ...newDecision(), shown: played.length, since: shown, ...more };
  // Playing what the record already says steps forward, and keeps what follows.
  if (same(played, table.play.slice(0, played.length))) {
    update(state, after);
  } else if (!same(played.slice(0, table.sealed ?? 0), table.play.slice(0, table.sealed ?? 0))) {
    toast(state, t("email.sealed"));
    return false;
  } else {
    const later = table.play.length - shown;
    if (later) toast(state, t("record.replaced", { count: later }));
    change(state, { play: played }, after);
  }
  if (state.table.play.length === played.length) foresee(state, sceneQuestion(state), answer);
  return true;
}

/** Take a suggestion to the referee, and follow it there. @param {State} state @param {readonly string[]} steps @param {Intent} plan */
export async function playOut(state, steps, plan) {
  if (!steps.length) update(state, { plan: { ...plan, record: moment(state).steps } });
  if (!steps.length || (await play(state, steps, { plan }))) update(state, { tab: "referee" });
}

/** The plan being followed. It ends once the record no longer goes on from where it began. @param {State} state */
export function planInHand(state) {
  const { plan } = state;
  return plan && same(plan.record, moment(state).steps.slice(0, plan.record.length)) ? plan : null;
}

/** @param {State} state @param {number} length */
export const cutRecord = (state, length) =>
  change(
    state,
    { play: state.table.play.slice(0, length), sealed: undefined },
    { shown: Math.min(state.shown, length), waiting: null, plan: null, dice: [] },
  );

/** Whether the scene on the screen is that of the moment shown, so that its buttons may be used. @param {State} state */
export const isSettled = (state) => !state.playing && Boolean(fresh(state, "scene"));

// The one way from the page to Python: the local server, or Pyodide on the offline site.

import { OFFLINE } from "./offline/mode.js";
import { startWorkers } from "./offline/workers.js";

/** @typedef {{state: "loading" | "ready" | "down", share: number}} EngineStatus */
/** @typedef {(command: string, body: string, signal: AbortSignal) => Promise<any>} Send */

/** The server is stopped, or the offline engine could not load. */
export class EngineDown extends Error {}

const SEARCHES = new Set(["odds", "plan", "threat", "quick"]);

/** @type {EngineStatus} */
let status = { state: OFFLINE ? "loading" : "ready", share: OFFLINE ? 0 : 1 };
/** @type {((status: EngineStatus) => void)[]} */
const listeners = [];
/** @type {Map<string, AbortController>} */
const latest = new Map();

/** @param {EngineStatus} next */
function report(next) {
  if (next.state === status.state && next.share === status.share) return;
  status = next;
  for (const listener of listeners) listener(status);
}

/** @type {Send} */
async function post(command, body, signal) {
  const response = await fetch(`api/${command}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body,
    // Hanging up stops a search. A quick call is left to finish, which keeps its connection.
    signal: SEARCHES.has(command) ? signal : null,
  });
  return response.json();
}

/** @type {Send} */
const send = OFFLINE ? startWorkers(SEARCHES, report) : post;

/**
 * Calls `listener` now, and whenever the engine's status changes.
 * @param {(status: EngineStatus) => void} listener
 */
export function onEngineStatus(listener) {
  listeners.push(listener);
  listener(status);
}

/**
 * Gives up the call that is under way on `channel`, if there is one.
 * @param {string} channel
 */
export function drop(channel) {
  latest.get(channel)?.abort();
}

/**
 * A command's JSON, or null if a newer call on the same `channel` has made it stale.
 * @param {string} command
 * @param {object} request
 * @param {{channel?: string}} [options]
 * @returns {Promise<any>}
 */
export async function ask(command, request, { channel } = {}) {
  const call = new AbortController();
  if (channel) {
    drop(channel);
    latest.set(channel, call);
  }
  let answer;
  try {
    answer = await send(command, JSON.stringify(request), call.signal);
  } catch (error) {
    if (call.signal.aborted) return null;
    report({ state: "down", share: 0 });
    throw new EngineDown(String(error));
  }
  if (call.signal.aborted) return null;
  report({ state: "ready", share: 1 });
  return answer;
}

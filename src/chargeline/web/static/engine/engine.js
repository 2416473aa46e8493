// The one way from the page to Python: the local server, or Pyodide on the offline site.

import { OFFLINE } from "../offline/mode.js";
import { startWorkers } from "./workers.js";

/** The commands that may run long. @type {Set<string>} */
export const SEARCHES = new Set([
  "abilities",
  "advice",
  "respond",
  "review",
  "odds",
  "plan",
  "threat",
  "quick",
]);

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

/** @param {(status: EngineStatus) => void} report @returns {Engine} */
export function startEngine(report) {
  const send = OFFLINE ? startWorkers(SEARCHES, report) : post;
  return async (command, request, signal = new AbortController().signal) => {
    try {
      const answer = await send(command, JSON.stringify(request), signal);
      if (signal.aborted) return null;
      // The workers report for themselves: some of their answers come before Python has started.
      if (!OFFLINE) report({ state: "ready", share: 1 });
      return /** @type {Reply<typeof command>} */ (answer);
    } catch {
      if (!signal.aborted) report({ state: "down", share: 0 });
      return null;
    }
  };
}

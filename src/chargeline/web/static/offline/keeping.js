// Having the browser keep the offline site, and knowing when it has.

import { update } from "../state.js";

// Saving every file is much work, so the first questions are answered before it.
const DELAY_MS = 2500;

/** Register the service worker, which becomes active only once it has every file. @param {State} state */
export async function keepOffline(state) {
  update(state, { offline: "preparing" });
  await new Promise((done) => setTimeout(done, DELAY_MS));
  const registration = await navigator.serviceWorker
    ?.register("service-worker.js")
    .catch(() => null);
  const worker = registration?.active ?? registration?.installing ?? registration?.waiting;
  function report() {
    const failed = !worker || (worker.state === "redundant" && !registration?.active);
    update(state, { offline: failed ? "failed" : registration?.active ? "ready" : "preparing" });
  }
  worker?.addEventListener("statechange", report);
  report();
}

// The browser's Back closes a dialog, then leaves a table for the start screen, and only then goes.

import { update } from "../state.js";
import { closeDialog } from "./dialog.js";

/** @param {State} state */
const depthOf = (state) => Number(state.screen !== "start") + Number(state.dialog !== null);
/** @returns {number} */
const entered = () => history.state?.depth ?? 0;
let returning = false;

/** Keep one entry of the browser's history for each thing that Back would close. @param {State} state */
export function keepHistory(state) {
  if (returning || location.hash) return;
  while (entered() < depthOf(state)) history.pushState({ depth: entered() + 1 }, "");
  returning = entered() > depthOf(state);
  if (returning) history.go(depthOf(state) - entered());
}

/** @param {State} state */
export function listenForBack(state) {
  addEventListener("popstate", () => {
    if (!returning && !location.hash) {
      if (entered() < depthOf(state) && state.dialog) closeDialog(state);
      if (entered() < depthOf(state)) state.screen = "start";
    }
    returning = false;
    update(state);
  });
}

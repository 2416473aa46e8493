// Starting up, and drawing the page once a frame.

import { askAgain, dropUnwanted } from "./answers.js";
import { onEngineStatus } from "./engine.js";
import { onKey } from "./gestures/keys.js";
import { autosave, keepInStep, restore } from "./keep/autosave.js";
import { openOpening } from "./keep/files.js";
import { listenForDrops } from "./keep/incoming.js";
import { openLink } from "./keep/link.js";
import { titleOf } from "./panels/examples.js";
import { frame } from "./panels/frame.js";
import { app, onUpdate, update } from "./state.js";
import { table } from "./table/history.js";
import { patch } from "./ui/dom.js";
import { LANGUAGES, loadStrings } from "./words.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {VNode[]} */
let drawn = [];

/** A table that cannot be drawn is autosaved too, so it must not shut the player out for good. */
function screen() {
  try {
    return frame();
  } catch (error) {
    reportError(error);
    Object.assign(app, { screen: "start", dialog: null, selected: null, tab: "setup" });
    return frame();
  }
}

function draw() {
  const root = document.documentElement;
  const theme = app.theme ?? "system";
  if (root.lang !== app.lang) root.lang = app.lang;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  autosave();
  const next = [screen()];
  patch(page, drawn, next);
  drawn = next;
  const title = app.screen === "table" ? `${titleOf(table())} · chargeline` : "chargeline";
  if (document.title !== title) document.title = title;
  dropUnwanted();
}

app.lang =
  navigator.languages.map((tag) => tag.slice(0, 2)).find((lang) => lang in LANGUAGES) ?? "en";
restore();
await loadStrings();
onUpdate(draw);
onEngineStatus((engine) => {
  update({ engine });
  if (engine.state === "ready") askAgain();
});
document.getElementById("splash")?.remove();
addEventListener("keydown", onKey);
addEventListener("hashchange", openLink);
keepInStep();
listenForDrops();
await (location.hash ? openLink() : openOpening());

// Everything is kept in the browser as it changes, so a reload or a stopped server loses nothing.

import { app } from "../state.js";
import { LANGUAGES } from "../words.js";

// A later layout takes a new number, and must still read this one.
const PREFIX = "chargeline.v1.";

/** Each entry of the store, and what it holds. Large things are kept apart from busy ones. @type {Record<string, (keyof typeof app)[]>} */
const ENTRIES = {
  settings: ["lang", "theme", "screen", "tab", "shown", "selected", "target", "script", "legs"],
  table: ["table"],
  quick: ["quick"],
  earlier: ["earlier"],
  underlay: ["underlay"],
};

/** @type {Map<string, unknown[]>} */
const written = new Map();
/** @type {Set<string>} */
const failed = new Set();

/** Whether this has the outline of a table. The engine judges what is in it. @param {any} table */
function isTable(table) {
  const known = ["warmachine", "bataille"].includes(table?.position?.game);
  return (
    known &&
    Array.isArray(table.play) &&
    table.play.every((/** @type {unknown} */ step) => typeof step === "string")
  );
}

export function restore() {
  for (const [name, keys] of Object.entries(ENTRIES)) {
    const saved = read(name) ?? {};
    for (const key of keys) if (key in saved) Object.assign(app, { [key]: saved[key] });
  }
  if (!(app.lang in LANGUAGES)) app.lang = "en";
  if (!isTable(app.table)) app.table = null;
  if (!app.table && app.screen === "table") app.screen = "start";
  app.earlier = [app.earlier].flat().filter(isTable);
  for (const [name, keys] of Object.entries(ENTRIES))
    written.set(
      name,
      keys.map((key) => app[key]),
    );
}

export function autosave() {
  for (const [name, keys] of Object.entries(ENTRIES)) {
    const values = keys.map((key) => app[key]);
    // A picture is written when it has been put down, not on every frame of a drag.
    if (
      values.every((value, i) => value === written.get(name)?.[i]) ||
      (name === "underlay" && app.tool)
    )
      continue;
    written.set(name, values);
    if (write(name, Object.fromEntries(keys.map((key) => [key, app[key]])))) failed.delete(name);
    else failed.add(name);
  }
  app.unsaved = failed.size > 0;
}

/** @param {string} name @returns {Json | null} */
function read(name) {
  try {
    const saved = JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
    return typeof saved === "object" ? saved : null;
  } catch {
    return null;
  }
}

/** False when the store is full or forbidden. @param {string} name @param {Json} value */
function write(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

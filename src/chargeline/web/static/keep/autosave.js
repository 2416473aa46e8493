// Everything is kept in the browser as it changes, so a reload or a stopped server loses nothing.
// Each table has an entry of its own, and each tab follows what the others write.

import { app, atRest, update } from "../state.js";
import { change, packedHistory, unpackHistory } from "../table/history.js";
import { LANGUAGES } from "../words.js";
import { browserStore, tabStore } from "./store.js";

/** Where this tab is. A new tab starts where the last one was. @type {(keyof typeof app)[]} */
const PLACE = ["lang", "theme", "screen", "tab", "shown", "selected", "target", "script", "legs"];

/** What each entry of the browser's store is known to hold. @type {Map<string, Json | null>} */
const kept = new Map();
/** The entries that there was no room for. @type {Map<string, Json | null>} */
const failed = new Map();
let placeKept = "";

const allTables = () => (app.table ? [app.table, ...app.others] : app.others);

/** Whether this has the outline of a table. The engine judges what is in it. @param {any} table @returns {table is Table} */
function isTable(table) {
  return (
    ["warmachine", "bataille"].includes(table?.position?.game) &&
    typeof table.id === "string" &&
    Array.isArray(table.play) &&
    table.play.every((/** @type {unknown} */ step) => typeof step === "string")
  );
}

/** @param {string} name @param {Json | null} value */
function keep(name, value) {
  if (value === (failed.has(name) ? failed : kept).get(name)) return;
  if (!browserStore.write(name, value)) return void failed.set(name, value);
  failed.delete(name);
  kept.set(name, value);
}

/** Every table, latest first: as the store has it, unless this tab has a change still to write. */
function mergedTables() {
  const unwritten = allTables().filter((one) => one !== kept.get(`table.${one.id}`));
  const found = new Map(unwritten.map((one) => [one.id, one]));
  for (const name of browserStore.names("table.")) {
    const stored = browserStore.read(name);
    if (!isTable(stored) || found.has(stored.id)) continue;
    if (JSON.stringify(stored) !== JSON.stringify(kept.get(name))) kept.set(name, stored);
    found.set(stored.id, /** @type {Table} */ (kept.get(name)));
  }
  return [...found.values()].sort((a, b) => b.used - a.used);
}

export function restore() {
  const place = tabStore.read("place") ?? browserStore.read("place") ?? {};
  for (const key of PLACE) if (key in place) Object.assign(app, { [key]: place[key] });
  if (!(app.lang in LANGUAGES)) app.lang = "en";
  const tables = mergedTables();
  app.table = tables.find((one) => one.id === place.table) ?? null;
  app.others = tables.filter((one) => one !== app.table);
  app.quick = { ...app.quick, ...browserStore.read("quick") };
  kept.set("quick", app.quick);
  if (app.table) {
    app.underlay = underlayOf(app.table.id);
    unpackHistory(tabStore.read("history"));
  } else if (app.screen === "table") app.screen = "start";
}

/** @param {string} id A table's. */
export function underlayOf(id) {
  const name = `underlay.${id}`;
  if (!failed.has(name)) kept.set(name, browserStore.read(name));
  return /** @type {Underlay | null} */ ((failed.has(name) ? failed : kept).get(name));
}

/** `leaving` the table, nothing is put off until later. */
export function autosave({ leaving = false } = {}) {
  const tables = new Map(allTables().map((one) => [`table.${one.id}`, one]));
  const gone = [...kept.keys(), ...failed.keys()].filter(
    (name) => name.startsWith("table.") && !tables.has(name),
  );
  for (const name of gone.flatMap((one) => [one, one.replace("table.", "underlay.")])) {
    browserStore.write(name, null);
    kept.delete(name);
    failed.delete(name);
  }
  // There may be room now.
  for (const [name, value] of gone.length ? [...failed] : []) {
    failed.delete(name);
    keep(name, value);
  }
  for (const [name, one] of tables) keep(name, one);
  // A picture is written when it has been put down, not on every frame of a drag.
  if (app.table && (leaving || !app.tool)) keep(`underlay.${app.table.id}`, app.underlay);
  keep("quick", app.quick);
  keepPlace();
  app.unsaved = failed.size > 0;
}

function keepPlace() {
  const place = {
    ...Object.fromEntries(PLACE.map((key) => [key, app[key]])),
    table: app.table?.id,
  };
  if (JSON.stringify(place) === placeKept) return;
  placeKept = JSON.stringify(place);
  for (const store of [tabStore, browserStore]) store.write("place", place);
}

/** Take in what other tabs have written. A change to the open table can be undone like any other. */
function catchUp() {
  autosave();
  const [open, tables] = [app.table, mergedTables()];
  const latest = tables.find((one) => one.id === open?.id);
  if (open && !latest) kept.delete(`table.${open.id}`);
  if (open && latest && latest !== open) {
    const differs = (/** @type {"position" | "play"} */ key) =>
      JSON.stringify(open[key]) !== JSON.stringify(latest[key]);
    if (differs("position") || differs("play")) {
      change({}, differs("play") ? latest.play.length : app.shown);
      update({ ...atRest(), script: [] });
    }
    update({ table: latest });
  }
  if (open && !app.tool) update({ underlay: underlayOf(open.id) });
  if (!failed.has("quick")) {
    update({
      quick: { ...app.quick, saved: browserStore.read("quick")?.saved ?? app.quick.saved },
    });
    kept.set("quick", app.quick);
  }
  update({ others: tables.filter((one) => one !== latest) });
}

export function keepInStep() {
  addEventListener("storage", ({ key }) => key?.endsWith(".place") || catchUp());
  // A phone freezes a hidden tab, which then hears nothing, and may never wake it.
  document.addEventListener("visibilitychange", () => (document.hidden ? putAway() : catchUp()));
  addEventListener("pagehide", putAway);
}

function putAway() {
  autosave({ leaving: true });
  if (app.table) tabStore.write("history", packedHistory());
}

// Everything is written to the browser as it changes, so a reload or a stopped server loses nothing.
// Each table and each profile has an entry of its own, and each tab follows what the others write.

import { same } from "../paths.js";
import { newId, newSession, toast, update } from "../state.js";
import { change, packedHistory, unpackHistory } from "../table/history.js";
import { finishTyping } from "../ui/dom.js";
import { LANGUAGES, t } from "../words.js";
import { isOpen, sameGame } from "./shelf.js";
import { browserStore, imageStore, tabStore } from "./store.js";

/** Where this tab is, and what is half entered. A new tab starts where the last one was. */
const PLACE = /** @type {const} */ (["lang", "theme", "screen", "tall"]);
const PLACE_AT_TABLE = /** @type {const} */ ([
  "tab",
  "shown",
  "selected",
  "target",
  "waiting",
  "plan",
  "dice",
  "note",
  "draft",
]);

/** What each entry of the browser's store is known to hold. @type {Map<string, Kept>} */
const stored = new Map();
/** What there was no room for. @type {Set<object>} */
const failed = new Set();
/** @type {Map<string, unknown>} */
const written = new Map();

/** Whether this has the outline of a table. The engine judges what is in it. @param {any} table @returns {table is Table} */
export const isTable = (table) =>
  ["warmachine", "bataille"].includes(table?.position?.game) &&
  typeof table.id === "string" &&
  Array.isArray(table.play) &&
  table.play.every((/** @type {unknown} */ step) => typeof step === "string");

/** @param {any} saved @returns {saved is Saved} */
export const isSaved = (saved) =>
  [saved?.id, saved?.kind, saved?.name].every((text) => typeof text === "string") &&
  typeof saved.data === "object";

/**
 * One kind of entry: as the store has it, unless this tab has a change still to write.
 * @template {Kept} T @param {string} stem @param {T[]} own @param {(value: unknown) => value is T} fits
 */
function merged(stem, own, fits) {
  const found = new Map(
    own.filter((one) => one !== stored.get(stem + one.id)).map((one) => [one.id, one]),
  );
  const names = browserStore.names(stem);
  for (const name of stored.keys())
    if (name.startsWith(stem) && !names.includes(name)) stored.delete(name);
  for (const name of names) {
    const value = browserStore.read(name);
    if (!fits(value) || found.has(value.id)) continue;
    if (!same(value, stored.get(name))) stored.set(name, value);
    found.set(value.id, /** @type {T} */ (stored.get(name)));
  }
  return [...found.values()];
}

/** @param {State} state */
function readShelf(state) {
  state.tables = merged("table.", state.tables, isTable).sort((a, b) => b.used - a.used);
  state.saved = merged("saved.", state.saved, isSaved).sort((a, b) => a.used - b.used);
}

/** @param {State} state */
export async function restore(state) {
  await upgradeVersion1();
  readShelf(state);
  const place = tabStore.read("place") ?? browserStore.read("place") ?? {};
  const table = state.tables.find(({ id, deleted }) => id === place.table && !deleted);
  if (table)
    Object.assign(state, newSession(table), {
      waiting:
        Array.isArray(place.script) && place.script.length
          ? { steps: place.script, side: table.position.active ?? null }
          : null,
    });
  for (const key of [...PLACE, ...(table ? PLACE_AT_TABLE : [])])
    if (key in place) Object.assign(state, { [key]: place[key] });
  if (!(state.lang in LANGUAGES)) state.lang = "en";
  if (table) unpackHistory(state, tabStore.read("history"));
  else if (state.screen === "table") state.screen = "start";
  state.quick = { ...state.quick, ...browserStore.read("quick") };
}

/** Version 0.1 kept all profiles in one entry, and each picture beside its table. */
async function upgradeVersion1() {
  const { saved, ...quick } = browserStore.read("quick") ?? {};
  /** @param {Fields} profile @param {number} i */
  const keep = ({ game, part, name, flags }, i) =>
    browserStore.write(`saved.v1-${i}`, {
      id: `v1-${i}`,
      used: i,
      kind: part,
      game,
      name,
      data: flags,
    });
  if (Array.isArray(saved) && saved.every(keep)) browserStore.write("quick", quick);
  for (const name of browserStore.names("underlay.")) {
    const [{ url, ...placed }, id] = [
      browserStore.read(name) ?? {},
      name.slice("underlay.".length),
    ];
    const [table, key] = [browserStore.read(`table.${id}`), `${id} v1`];
    if (!table || !(await imageStore.write(key, String(url)))) continue;
    browserStore.write(name, null);
    browserStore.write(`table.${id}`, { ...table, picture: { ...placed, key } });
  }
}

/** @param {State} state */
export function autosave(state) {
  keepApart(state);
  /** @type {Map<string, Kept>} */
  const entries = new Map();
  for (const table of state.tables) entries.set(`table.${table.id}`, table);
  for (const saved of state.saved) entries.set(`saved.${saved.id}`, saved);
  for (const name of stored.keys()) {
    if (entries.has(name)) continue;
    browserStore.write(name, null);
    stored.delete(name);
    // There may be room now.
    failed.clear();
  }
  for (const [name, value] of entries) {
    if (value === stored.get(name) || failed.has(value)) continue;
    if (browserStore.write(name, value)) stored.set(name, value);
    else failed.add(value);
  }
  state.unsaved = [...entries.values()].some((value) => failed.has(value));
  const keys = [...PLACE, ...PLACE_AT_TABLE];
  const place = {
    ...Object.fromEntries(keys.map((key) => [key, state[key]])),
    table: state.table.id,
  };
  for (const [name, value] of Object.entries({ place, quick: state.quick })) {
    if (same(value, written.get(name))) continue;
    written.set(name, value);
    browserStore.write(name, value);
    if (name === "place") tabStore.write(name, value);
  }
}

/** If another tab has played on unheard, this tab's change goes to a copy, and both are kept. @param {State} state */
function keepApart(state) {
  const name = `table.${state.table.id}`;
  const known = stored.get(name);
  if (!isTable(known) || known === state.table || !state.tables.includes(state.table)) return;
  const theirs = browserStore.read(name);
  if (!isTable(theirs) || sameGame(theirs, known) || sameGame(theirs, state.table)) return;
  const copy = { ...state.table, id: newId() };
  stored.set(name, theirs);
  state.tables = [copy, ...state.tables.map((one) => (one.id === theirs.id ? theirs : one))];
  state.table = copy;
  toast(state, t("shelf.kept-apart"));
}

/** Take in what other tabs have written. A change to the open table can be undone like any other. @param {State} state */
function catchUp(state) {
  autosave(state);
  readShelf(state);
  const latest = state.tables.find(({ id }) => id === state.table.id);
  if (latest && !sameGame(latest, state.table)) {
    const { tables } = state;
    change(state, {}, { shown: latest.play.length, waiting: null, dice: [] });
    state.tables = tables;
  }
  if (latest) state.table = latest;
  if (state.screen === "table" && !isOpen(state)) state.screen = "start";
  update(state);
}

/** @param {State} state */
export function keepInStep(state) {
  function putAway() {
    finishTyping();
    autosave(state);
    tabStore.write("history", packedHistory(state));
  }
  addEventListener("storage", ({ key }) => /\.(place|quick)$/.test(key ?? "") || catchUp(state));
  // A phone freezes a hidden tab, which then hears nothing, and may never wake it.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? putAway() : catchUp(state),
  );
  addEventListener("pagehide", putAway);
}

/** Fetch the open table's picture from its store, once. @param {State} state */
export async function loadPicture(state) {
  const key = state.table.picture?.key;
  if (!key || key in state.images) return;
  state.images[key] = "";
  update(state, { images: { ...state.images, [key]: (await imageStore.read(key)) ?? "" } });
}

/** Ask the browser not to clear this site's data when it is short of room, or long unused. @param {State} state */
export async function askToPersist(state) {
  const persistent = await navigator.storage?.persist?.().catch(() => false);
  update(state, { persistent: Boolean(persistent) });
}

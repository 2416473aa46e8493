// What the browser keeps: tables, and saved profiles and charts. Deleting puts one in the bin.

import { forgetTable } from "../engine/answers.js";
import { same } from "../paths.js";
import { newId, newSession, newTable, toast, update } from "../state.js";
import { t } from "../words.js";
import { imageStore } from "./store.js";

/** @param {Table} a @param {Table} b */
export const sameGame = (a, b) => same(a.play, b.play) && same(a.position, b.position);

/** Whether the open table is one of the shelf's. Before any is opened, it is a blank. @param {State} state */
export const isOpen = (state) =>
  state.tables.some(({ id, deleted }) => id === state.table.id && !deleted);

/** Make `table` the open table's latest form, on the shelf too. @param {State} state @param {Table} table */
export function shelve(state, table) {
  const latest = { ...table, used: Date.now(), deleted: undefined };
  const others = state.tables.filter(({ id }) => id !== table.id);
  update(state, { table: latest, tables: [latest, ...others] });
}

/** The table that was open stays on the shelf. One with the same contents is taken up again. @param {State} state @param {Table} table @param {Partial<Session>} [start] */
export function openTable(state, table, start) {
  const twin =
    state.tables.find(({ id }) => id === table.id) ??
    state.tables.find((other) => sameGame(other, table) && !other.deleted && !other.picture);
  const opened = twin ? { ...twin, ...(table.source && { source: table.source }) } : table;
  if (state.screen === "table" && state.past.length && state.table.id !== opened.id)
    toast(state, t("shelf.put-away"));
  const { width, height } = state.view;
  forgetTable(state);
  update(state, { ...newSession(opened), ...start, screen: "table", dialog: null });
  Object.assign(state.view, { width, height });
  shelve(state, opened);
}

/** @param {State} state @param {GameName} game */
export const openBlank = (state, game) => openTable(state, newTable(state.games[game].blank));

/** @param {State} state @param {Saved["kind"]} kind @param {GameName} game */
export const savedOf = (state, kind, game) =>
  state.saved.filter((one) => one.kind === kind && one.game === game && !one.deleted);

/** Keep a profile or a chart. One that had its name goes to the bin. @param {State} state @param {Omit<Saved, "id" | "used">} item */
export function save(state, item) {
  const earlier = savedOf(state, item.kind, item.game).find(({ name }) => name === item.name);
  if (earlier && same(earlier.data, item.data)) return;
  const saved = { ...item, id: newId(), used: Date.now() };
  update(state, { saved: [...state.saved, saved] });
  if (!earlier) return;
  setDeleted(state, earlier, true);
  toast(state, t("shelf.replaced", item), () => {
    setDeleted(state, saved, true);
    setDeleted(state, earlier, false);
  });
}

/** @param {State} state @param {Kept} item @param {boolean} deleted */
export function setDeleted(state, { id }, deleted) {
  /** @type {<T extends Kept>(one: T) => T} */
  const marked = (one) => (one.id === id ? { ...one, deleted: deleted || undefined } : one);
  update(state, { tables: state.tables.map(marked), saved: state.saved.map(marked) });
}

/** @param {State} state @param {Kept} item @param {string} name */
export function putInBin(state, item, name) {
  setDeleted(state, item, true);
  toast(state, t("shelf.deleted", { name }), () => setDeleted(state, item, false));
}

/** @param {State} state */
export function emptyBin(state) {
  const tables = state.tables.filter(({ deleted }) => !deleted);
  // A copy of a table shows the picture of the table that it came from.
  const shown = tables.flatMap(({ picture }) => picture?.key.split(" ")[0] ?? []);
  for (const { id, deleted } of state.tables)
    if (deleted && !shown.includes(id)) imageStore.forget(id);
  update(state, { tables, saved: state.saved.filter(({ deleted }) => !deleted), toast: null });
}

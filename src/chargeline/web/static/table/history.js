// The open table, and every change to it, so that each can be undone.

import { forgetTable } from "../answers.js";
import { refit } from "../board/view.js";
import { app, atRest, update } from "../state.js";

const MOST_UNDOS = 300;
const MOST_EARLIER = 8;

/** @typedef {{table: Table, shown: number}} Snapshot */
/** @type {Snapshot[]} */
let past = [];
/** @type {Snapshot[]} */
let future = [];
/** @type {unknown} */
let lastStroke;

/** The open table. Only the table's own screen may ask. */
export const table = () => /** @type {Table} */ (app.table);
export const position = () => table().position;
export const onHexes = () => position().game === "bataille";
const snapshot = () => ({ table: table(), shown: app.shown });

/** The table that was open joins the earlier ones. @param {Table} opened @param {typeof app.tab} tab */
export function openTable(opened, tab) {
  const content = (/** @type {Table} */ one) => JSON.stringify([one.position, one.play]);
  const before = app.table ? [app.table, ...app.earlier] : app.earlier;
  const earlier = before.filter((other) => content(other) !== content(opened));
  past = [];
  future = [];
  forgetTable();
  refit();
  update({
    ...atRest(),
    screen: "table",
    underlay: app.table?.position.game === opened.position.game ? app.underlay : null,
    table: opened,
    earlier: earlier.slice(0, MOST_EARLIER),
    shown: opened.play.length,
    tab,
    selected: null,
    target: null,
    side: "",
    goal: "",
    leader: "",
    effort: 1,
    runners: [],
    script: [],
    legs: [],
    hints: false,
    search: "plan",
    dialog: null,
  });
}

/**
 * Changes with the same `stroke`, such as those of one drag, are undone as one.
 * @param {Partial<Table>} changes @param {number} shown @param {unknown} [stroke]
 */
export function change(changes, shown, stroke) {
  if (!stroke || stroke !== lastStroke) past = [...past.slice(-MOST_UNDOS), snapshot()];
  lastStroke = stroke;
  future = [];
  update({ table: { ...table(), ...changes }, shown, refused: null });
}

/** Edit the starting position. @param {(draft: Json) => unknown} edits @param {unknown} [stroke] */
export function edit(edits, stroke) {
  const draft = structuredClone(position());
  edits(draft);
  if (JSON.stringify(draft) !== JSON.stringify(position()))
    change({ position: draft, source: null }, app.shown, stroke);
}

/**
 * Set a value at a dotted path. An empty value, and whatever it leaves empty, is taken out.
 * @param {Json} target @param {string | string[]} path @param {unknown} value
 */
export function put(target, path, value) {
  const [key, ...rest] = typeof path === "string" ? path.split(".") : path;
  if (key === "__proto__") return;
  if (rest.length) {
    const inner = Object.hasOwn(target, key) && typeof target[key] === "object" ? target[key] : {};
    put(inner, rest, value);
    value = Object.keys(inner).length ? inner : undefined;
  }
  if (value === undefined || value === "") delete target[key];
  else target[key] = value;
}

/** @param {string} path @returns {(value: unknown) => void} */
export const setter = (path) => (value) => edit((draft) => put(draft, path, value));

export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** @param {Snapshot[]} from @param {Snapshot[]} to */
function travel(from, to) {
  const there = from.pop();
  if (!there) return;
  to.push(snapshot());
  lastStroke = undefined;
  update({ ...atRest(), ...there, script: [] });
}

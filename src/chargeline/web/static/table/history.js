// The open table, and every change to it, so that each can be undone.

import { forgetTable } from "../answers.js";
import { refit } from "../board/view.js";
import { autosave, underlayOf } from "../keep/autosave.js";
import { app, atRest, toast, update } from "../state.js";
import { t } from "../words.js";

const MOST_UNDOS = 300;
// Of the tables that were only looked at, so many are kept.
const MOST_UNWORKED = 3;
// The characters of undo history, and of redo history, that a reload carries over.
const MOST_PACKED = 700_000;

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

/**
 * The table that was open stays on the start screen. One with the same contents is taken up again.
 * @param {Contents & Partial<Shelved>} contents @param {typeof app.tab} tab
 */
export function openTable(contents, tab) {
  autosave({ leaving: true });
  const gist = (/** @type {Contents} */ one) => JSON.stringify([one.position, one.play]);
  const before = app.table ? [app.table, ...app.others] : app.others;
  const same = before.find((one) =>
    contents.id ? one.id === contents.id : gist(one) === gist(contents),
  );
  const opened = {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    worked: false,
    ...contents,
    ...same,
    ...(contents.source && contents),
    used: Date.now(),
  };
  const rest = before.filter((one) => one !== same);
  const stale = rest.filter((one) => !one.worked).slice(MOST_UNWORKED);
  if (app.screen === "table" && table().worked && table() !== same) toast(t("shelf.put-away"));
  past = [];
  future = [];
  forgetTable();
  refit();
  update({
    ...atRest(),
    screen: "table",
    underlay: underlayOf(opened.id),
    table: opened,
    others: rest.filter((one) => !stale.includes(one)),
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
  const { source } = table();
  const comments = source && changes.source === null && { comments: commentsIn(source) };
  update({ table: worked({ ...table(), ...comments, ...changes }), shown, refused: null });
}

/** @param {Table} one */
export const worked = (one) => ({ ...one, worked: true, used: Date.now() });

/** @param {string} yaml */
const commentsIn = (yaml) =>
  [...yaml.matchAll(/"(?:[^"\\\n]|\\.)*"|(?<=^|\s)(#.*)/gm)].flatMap((found) => found[1] ?? []);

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
  update({ ...atRest(), table: worked(there.table), shown: there.shown, script: [] });
}

/** The nearest changes either way, for a reload. A position is written once for all its steps. */
export function packedHistory() {
  /** @param {Snapshot[]} snapshots */
  function pack(snapshots) {
    let room = MOST_PACKED;
    return snapshots
      .toReversed()
      .map(({ table: { position: start, source, ...rest }, shown }, i, all) => {
        const repeated = start === all[i - 1]?.table.position && source === all[i - 1].table.source;
        return { table: repeated ? rest : { ...rest, position: start, source }, shown };
      })
      .filter((packed) => room > 0 && (room -= JSON.stringify(packed).length) > 0);
  }
  return { id: table().id, past: pack(past), future: pack(future) };
}

/** @param {Json | null} packed */
export function unpackHistory(packed) {
  if (packed?.id !== table().id) return;
  /** @param {Snapshot[]} snapshots */
  function unpack(snapshots) {
    let last = table();
    return snapshots
      .map(({ table: one, shown }) => ({ table: (last = { ...last, ...one }), shown }))
      .reverse();
  }
  [past, future] = [unpack(packed.past), unpack(packed.future)];
}

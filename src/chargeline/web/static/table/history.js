// Every change to the open table, so that each can be undone.

import { shelve } from "../keep/shelf.js";
import { newDecision, update } from "../state.js";

const MOST_UNDOS = 300;
// The characters of undo history, and of redo history, that a reload carries over.
const MOST_PACKED = 700_000;

/** @param {State} state @returns {Snapshot} */
const snapshot = ({ table, shown, waiting, plan }) => ({ table, shown, waiting, plan });

/**
 * Changes with the same `stroke`, such as those of one drag, are undone as one.
 * @param {State} state @param {Partial<Table>} changes @param {Partial<Session>} [after]
 */
export function change(state, changes, after) {
  if (!after?.stroke || after.stroke !== state.stroke)
    state.past = [...state.past.slice(-MOST_UNDOS), snapshot(state)];
  const { source } = state.table;
  const comments = source && changes.source === null && { comments: commentsIn(source) };
  shelve(state, { ...state.table, ...comments, ...changes });
  update(state, { future: [], stroke: null, refused: null, ...after });
}

/** @param {string} yaml */
const commentsIn = (yaml) =>
  [...yaml.matchAll(/"(?:[^"\\\n]|\\.)*"|(?<=^|\s)(#.*)/gm)].flatMap((found) => found[1] ?? []);

/** @param {State} state */
export const undo = (state) => travel(state, state.past, state.future);
/** @param {State} state */
export const redo = (state) => travel(state, state.future, state.past);

/** @param {State} state @param {Snapshot[]} from @param {Snapshot[]} to */
function travel(state, from, to) {
  const there = from.pop();
  if (!there) return;
  to.push(snapshot(state));
  const { id } = state.table;
  update(state, { ...newDecision(), ...there, stroke: null, dice: [] });
  shelve(state, { ...there.table, id });
}

/** The nearest changes either way, for a reload. A position is written once for all its steps. @param {State} state */
export function packedHistory({ table, past, future }) {
  /** @param {Snapshot[]} snapshots */
  function pack(snapshots) {
    let room = MOST_PACKED;
    return snapshots
      .toReversed()
      .map(({ table: { position, source, ...rest }, ...others }, i, all) => {
        const repeated =
          position === all[i - 1]?.table.position && source === all[i - 1].table.source;
        return { ...others, table: repeated ? rest : { ...rest, position, source } };
      })
      .filter((packed) => room > 0 && (room -= JSON.stringify(packed).length) > 0);
  }
  return { id: table.id, past: pack(past), future: pack(future) };
}

/** @param {State} state @param {Fields | null} packed */
export function unpackHistory(state, packed) {
  if (packed?.id !== state.table.id) return;
  /** @param {unknown} snapshots */
  function unpack(snapshots) {
    let { position, source } = state.table;
    return /** @type {Snapshot[]} */ (snapshots)
      .map(({ table, ...others }) => {
        if (table.position) ({ position, source } = table);
        return { ...others, table: { ...table, position, source } };
      })
      .reverse();
  }
  [state.past, state.future] = [unpack(packed.past), unpack(packed.future)];
}

// Editing the position. Once there is a record, an edit is a step of it, or leaves its past as it was.

import { call } from "../engine/answers.js";
import { openTable } from "../keep/shelf.js";
import { put, same } from "../paths.js";
import { holding, inOrder, newTable, toast, update } from "../state.js";
import { button, row } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { change } from "./history.js";
import { LISTS, entry, pieces } from "./pieces.js";
import { moment, playNow } from "./record.js";

/** @typedef {(draft: Position) => unknown} Edits They may be made on more than one draft. */

/** @param {Position} position @param {Edits} edits */
function edited(position, edits) {
  const draft = structuredClone(position);
  edits(draft);
  return draft;
}

/**
 * Edits with the same `stroke`, such as those of one drag, are undone as one.
 * @param {State} state @param {Edits} edits @param {unknown} [stroke]
 * @returns {Promise<boolean>} Whether they were made.
 */
export async function edit(state, edits, stroke) {
  if (state.table.play.length) return inOrder(state, () => editMidGame(state, edits, stroke));
  amend(state, edited(state.table.position, edits), stroke);
  return true;
}

/** @param {State} state @param {Position} position @param {unknown} stroke */
function amend(state, position, stroke) {
  if (!same(position, state.table.position))
    change(state, { position, source: null }, { stroke, plan: null, proof: null });
}

/** The position with its pieces as they now stand. @param {State} state @returns {Position} */
export function positionNow(state) {
  const lists = LISTS.filter((list) => state.table.position[list]).map((name) => [
    name,
    pieces(state).flatMap(({ list, ...fields }) => (list === name ? [fields] : [])),
  ]);
  return { ...state.table.position, ...Object.fromEntries(lists) };
}

/** @param {State} state @param {Edits} edits @param {unknown} stroke */
async function editMidGame(state, edits, stroke) {
  const { table, shown } = state;
  const before = positionNow(state);
  const [after, amended] = [edited(before, edits), edited(table.position, edits)];
  if (same(before, after)) return true;
  const request = { scenario: table.position, steps: table.play, shown, before, after, amended };
  const answer = await call(state, "edit", request);
  if (state.table.id !== table.id) return false;
  if (!answer.ok) update(state, { refused: answer });
  else if (answer.steps) return playNow(state, answer.steps);
  else if (answer.rewrites) offerNewRecord(state, edits);
  else amend(state, amended, stroke);
  return answer.ok && !answer.rewrites;
}

/** @param {State} state @param {Edits} edits */
function offerNewRecord(state, edits) {
  openDialog(state, t("edit.rewrites"), () => [
    h("p", null, t("edit.rewrites-why")),
    row(
      button(t("edit.new-record"), () => startAfresh(state, edits), { class: "primary" }),
      button(t("cancel"), () => closeDialog(state)),
    ),
  ]);
}

/** Open the moment shown as a new table with no record. This one stays on the shelf. @param {State} state @param {Edits} [edits] */
export async function startAfresh(state, edits = () => {}) {
  const { table, tab, selected, view } = state;
  const answer = state.shown
    ? await call(state, "export", { what: "position", ...moment(state) })
    : null;
  if (answer && !answer.ok) return update(state, { refused: answer, dialog: null });
  const { play, ...position } = /** @type {Scenario} */ (answer?.scenario ?? table.position);
  const { name, picture, side, against } = table;
  const next = { ...newTable(edited(position, edits)), name, picture, side, against };
  openTable(state, next, { tab, selected, view });
  const notes = answer?.notes.map(({ text }) => text) ?? [];
  toast(state, [t("shelf.put-away"), ...notes].join(" "));
}

/** @template {Entry} [E=Entry] @param {State} state @param {string} id @param {(one: E, draft: Position) => unknown} edits @param {unknown} [stroke] */
export const editEntry = (state, id, edits, stroke) =>
  edit(
    state,
    (draft) => {
      const one = entry(draft, id);
      if (one) edits(/** @type {E} */ (one), draft);
    },
    stroke,
  );

/** @param {State} state @param {Path} path @returns {(value: unknown) => unknown} */
export const setter = (state, path) => (value) => edit(state, (draft) => put(draft, path, value));

/** A piece that is moved by hand is where the player says, whatever a photo showed. @param {State} state @param {Record<string, Place | undefined>} places */
export async function movePieces(state, places) {
  const moved = await edit(state, (draft) => {
    for (const [id, at] of Object.entries(places)) {
      const one = entry(draft, id);
      if (!one) continue;
      put(one, ["at"], at);
      delete one["x-error"];
    }
  });
  if (holding(state, "held")?.places === places) update(state, { tool: null });
  return moved;
}

/** @param {State} state @param {string[]} ids */
export async function remove(state, ids) {
  const removed = await edit(state, (draft) => {
    for (const list of [...LISTS, /** @type {const} */ ("terrain")])
      put(
        draft,
        [list],
        draft[list]?.filter(({ id }) => !ids.includes(id)),
      );
  });
  if (removed) update(state, { selected: null });
}

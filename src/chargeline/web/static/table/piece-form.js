// What the forms of models, units and leaders have in common.

import { put } from "../paths.js";
import { update } from "../state.js";
import { button, fold, grid, row, selectField, textField } from "../ui/controls.js";
import { Form } from "../ui/fields.js";
import { t } from "../words.js";
import { deploy } from "./arrange.js";
import { editEntry, movePieces } from "./editing.js";
import { entry, sideChoices } from "./pieces.js";
import { keepProfile, profilesOf, takeProfile } from "./profiles.js";

/** @param {State} state @param {Piece} piece @param {readonly FormField[] | undefined} fields */
export function pieceForm(state, piece, fields) {
  const form = new Form(state, fields ?? [], piece, (path, value) =>
    setField(state, piece.id, path, value),
  );
  form.skip("id", "side", "at");
  return form;
}

/** @param {State} state @param {string} id @param {Path} path @param {unknown} value */
export const setField = (state, id, path, value) =>
  editEntry(state, id, (one) => {
    put(one, path, value);
    // A grid counts its own boxes.
    if (path[0] === "grid") put(one, ["boxes"], undefined);
  });

/** @param {State} state @param {Piece} piece @param {Form} form */
export const identity = (state, piece, form) =>
  grid(
    2,
    form.take("name"),
    selectField(t("side"), piece.side, sideChoices(state), (side) =>
      setField(state, piece.id, ["side"], side),
    ),
  );

/** @param {State} state @param {Piece} piece */
export function bookkeeping(state, piece) {
  /** @type {Labelled[]} */
  const profiles = profilesOf(state.table.position).map(([key, { name }]) => [key, name ?? key]);
  /** @param {string} id */
  async function rename(id) {
    const free = id && !entry(state.table.position, id);
    if (free && (await setField(state, piece.id, ["id"], id))) update(state, { selected: id });
  }
  return fold(
    t("piece.more"),
    piece.profile,
    grid(
      2,
      textField("ID", piece.id, rename),
      textField(
        t("piece.side-name"),
        piece.side,
        (side) => side && setField(state, piece.id, ["side"], side),
      ),
      profiles.length > 0 &&
        selectField(t("profile"), piece.profile, [["", t("none")], ...profiles], (key) =>
          takeProfile(state, piece, key),
        ),
    ),
    row(
      button(t("piece.keep-profile"), () => keepProfile(state, piece)),
      piece.at?.length
        ? button(t("piece.to-reserve"), () => movePieces(state, { [piece.id]: undefined }))
        : button(t("piece.deploy"), () => deploy(state, piece)),
    ),
  );
}

// Fields that edit one piece of the starting position, by their path in the file.

import { update } from "../state.js";
import { editEntry, moveEntry, deploy } from "../table/arrange.js";
import { position, put } from "../table/history.js";
import { entry, sideName, sides } from "../table/pieces.js";
import {
  button,
  chips,
  fold,
  grid,
  numberField,
  row,
  selectField,
  textField,
} from "../ui/controls.js";
import { t, term } from "../words.js";
import { keepProfile, takeProfile } from "./army.js";

/** @import { Choices } from "../ui/controls.js" */

/** @param {string[] | undefined} values @returns {Choices} */
export const terms = (values = []) => values.map((value) => [value, term(value)]);

/** Words apart, however they were typed. @param {string} text */
export const listed = (text) => text.split(/[\s,、，]+/).filter(Boolean);

/**
 * @param {Json} shown
 * @param {(path: string, value: unknown) => unknown} write
 */
export function fieldsOf(shown, write) {
  const read = (/** @type {string} */ path) =>
    path.split(".").reduce((inner, key) => inner?.[key], /** @type {any} */ (shown));
  const label = (/** @type {string} */ path) => term(path.split(".").at(-1) ?? "");
  return {
    /** @param {string} path @param {Json} [props] */
    number: (path, name = label(path), props) =>
      numberField(name, read(path), (value) => write(path, value), props),
    /** @param {string} path @param {Json} [props] */
    text: (path, name = label(path), props) =>
      textField(name, read(path), (value) => write(path, value), props),
    /** @param {string} path @param {Json} [props] */
    words: (path, name = label(path), props) =>
      textField(
        name,
        [read(path) ?? []].flat().join(" "),
        (text) => write(path, listed(text)),
        props,
      ),
    /** @param {string} path @param {Choices} choices @param {string} otherwise */
    choice: (path, choices, otherwise, name = label(path)) =>
      selectField(name, read(path) ?? otherwise, choices, (value) => write(path, value)),
    /** A shut list of switches, which says which are on. @param {string} path @param {string[] | undefined} values */
    switches: (path, values, name = label(path)) =>
      fold(
        name,
        (read(path) ?? []).map(term).join(t("comma")),
        chips(name, read(path) ?? [], terms(values), (chosen) => write(path, chosen)),
      ),
    /** @param {string} path @param {string[]} names @param {string} title */
    mods: (path, names, title, nameOf = term) =>
      fold(
        title,
        Object.entries(read(path) ?? {})
          .map(([key, value]) => `${nameOf(key)} ${value > 0 ? "+" : ""}${value}`)
          .join(t("comma")),
        grid(
          3,
          names.map((name) =>
            numberField(
              nameOf(name),
              read(`${path}.${name}`),
              (value) => write(`${path}.${name}`, value),
              { signed: true, placeholder: "0" },
            ),
          ),
        ),
      ),
  };
}

/** @param {Json} piece */
export function pieceFields(piece) {
  return fieldsOf(piece, (path, value) =>
    editEntry(piece.id, (one) => {
      // An empty list is written out only where it overrides a profile's.
      const empty =
        Array.isArray(value) && !value.length && !position().profiles?.[one.profile]?.[path];
      put(one, path, empty ? undefined : value);
      if (path === "grid") delete one.boxes;
    }),
  );
}

/** @param {Json} piece */
export function identity(piece) {
  const fields = pieceFields(piece);
  return grid(
    2,
    fields.text("name", t("name"), { placeholder: piece.id }),
    fields.choice(
      "side",
      sides().map((side) => [side, sideName(side)]),
      "",
      t("side"),
    ),
  );
}

/** @param {Json} piece */
export function bookkeeping(piece) {
  const profiles = Object.keys(position().profiles ?? {}).map(
    (name) => /** @type {[string, string]} */ ([name, name]),
  );
  /** @param {string} id */
  function rename(id) {
    if (!id || entry(position(), id)) return;
    editEntry(piece.id, (one) => (one.id = id));
    update({ selected: id });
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
        (side) => side && editEntry(piece.id, (one) => (one.side = side)),
      ),
      profiles.length > 0 &&
        selectField(t("profile"), piece.profile, [["", t("none")], ...profiles], (name) =>
          takeProfile(piece, name),
        ),
    ),
    row(
      button(t("piece.keep-profile"), () => keepProfile(piece)),
      piece.at?.length
        ? button(t("piece.to-reserve"), () => moveEntry(piece.id, null))
        : button(t("piece.deploy"), () => deploy(piece)),
    ),
  );
}

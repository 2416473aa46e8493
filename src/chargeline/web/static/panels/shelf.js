// The tables that this browser keeps, on the start screen, with the bin and the backup.

import { askToPersist } from "../keep/autosave.js";
import { backUp } from "../keep/backup.js";
import { titleOf } from "../keep/files.js";
import { emptyBin, isOpen, openTable, putInBin, setDeleted } from "../keep/shelf.js";
import { OFFLINE } from "../offline/mode.js";
import { update } from "../state.js";
import { button, fold, folds, hint, iconButton, itemRow, row } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words.js";

/** @param {State} state */
export function shelf(state) {
  const tables = state.tables.filter(({ deleted }) => !deleted);
  return (
    tables.length > 0 &&
    h(
      "section.stack",
      null,
      h("h2.eyebrow", null, t("start.carry-on")),
      h(
        "div.recents",
        null,
        tables.map((table) => item(state, table)),
      ),
    )
  );
}

/** @param {State} state @param {Table} table */
function item(state, table) {
  const { models, units, game } = table.position;
  const [current, title] = [table.id === state.table.id && isOpen(state), titleOf(state, table)];
  const onclick = () => (current ? update(state, { screen: "table" }) : openTable(state, table));
  const facts = {
    game: t(`game.${game}`),
    pieces: (models ?? units ?? []).length,
    steps: table.play.length,
  };
  const when = new Date(table.used).toLocaleString(state.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(
    "div.recent",
    { key: table.id, class: current && "current" },
    h(
      "button",
      { onclick, "aria-current": current },
      h("strong", null, title),
      h("small", null, t("start.facts", facts)),
      h("small", null, when),
    ),
    iconButton("remove", t("shelf.delete", { title }), () => putInBin(state, table, title)),
  );
}

/** @param {State} state */
export function safekeeping(state) {
  const libraries = state.saved.filter(({ kind, deleted }) => kind === "profiles" && !deleted);
  const binned = [
    ...state.tables.map((table) => ({ ...table, name: titleOf(state, table) })),
    ...state.saved,
  ].filter(({ deleted }) => deleted);
  return folds(
    libraries.length > 0 &&
      fold(
        t("shelf.imported"),
        libraries.length,
        libraries.map((one) =>
          h(
            "div.item-row",
            { key: one.id },
            h("span.item", null, one.name),
            iconButton("remove", t("shelf.delete", { title: one.name }), () =>
              putInBin(state, one, one.name),
            ),
          ),
        ),
      ),
    binned.length > 0 &&
      fold(
        t("shelf.bin"),
        binned.length,
        h(
          "div.items",
          null,
          binned.map((one) =>
            itemRow(
              one.id,
              [icon("undo"), h("span.name", null, t("shelf.restore", { name: one.name }))],
              () => setDeleted(state, one, false),
            ),
          ),
        ),
        row(button(t("shelf.empty"), () => confirmEmptying(state), { class: "danger" })),
      ),
    fold(
      t("backup"),
      t(state.persistent ? "backup.persistent" : "backup.evictable"),
      hint(t(state.persistent ? "backup.hint" : "backup.hint-evictable")),
      row(
        button(t("backup.save"), () => backUp(state), { icon: "save" }),
        !state.persistent &&
          navigator.storage &&
          button(t("backup.persist"), () => askToPersist(state)),
      ),
    ),
  );
}

/** @param {State} state */
function confirmEmptying(state) {
  function empty() {
    emptyBin(state);
    closeDialog(state);
  }
  openDialog(state, t("shelf.empty"), () => [
    h("p", null, t("shelf.for-good")),
    row(
      button(t("cancel"), () => closeDialog(state)),
      button(t("setup.delete"), empty, { class: "danger" }),
    ),
  ]);
}

/** Whether the offline site can be opened with no signal. @param {State} state */
export const readiness = ({ offline }) =>
  OFFLINE &&
  offline !== "failed" &&
  h(
    "p.readiness",
    { class: offline, role: "status" },
    offline === "ready" && icon("check"),
    t(`offline.${offline ?? "preparing"}`),
  );

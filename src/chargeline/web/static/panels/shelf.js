// The tables that this browser keeps, on the start screen.

import { app, update } from "../state.js";
import { openTable } from "../table/history.js";
import { button, iconButton, row } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { titleOf } from "./examples.js";

export function shelf() {
  const tables = app.table ? [app.table, ...app.others] : app.others;
  return (
    tables.length > 0 &&
    h(
      "section.stack",
      null,
      h("h2.eyebrow", null, t("start.carry-on")),
      h("div.recents", null, tables.map(item)),
    )
  );
}

/** @param {Table} table */
function item(table) {
  const { models, units, game } = table.position;
  const current = table === app.table;
  const onclick = () =>
    current
      ? update({ screen: "table" })
      : openTable(table, table.play.length ? "referee" : "setup");
  const facts = {
    game: t(`game.${game}`),
    pieces: (models ?? units ?? []).length,
    steps: table.play.length,
  };
  const when = new Date(table.used).toLocaleString(app.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return h(
    "div.recent",
    { key: table.id, class: current && "current" },
    h(
      "button",
      { onclick, "aria-current": current },
      h("strong", null, titleOf(table)),
      h("small", null, t("start.facts", facts)),
      h("small", null, when),
    ),
    iconButton("remove", t("shelf.delete", { title: titleOf(table) }), () =>
      table.worked ? confirmDiscard(table) : discard(table),
    ),
  );
}

/** @param {Table} table */
function confirmDiscard(table) {
  openDialog(
    () => t("shelf.delete", { title: titleOf(table) }),
    () => [
      h("p", null, t("shelf.for-good")),
      row(
        button(t("shelf.keep"), closeDialog),
        button(t("setup.delete"), () => discard(table), { class: "danger" }),
      ),
    ],
  );
}

/** @param {Table} table */
function discard({ id }) {
  if (app.table?.id === id) update({ table: null, underlay: null });
  update({ others: app.others.filter((other) => other.id !== id), dialog: null });
}

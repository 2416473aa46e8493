// Keeping and sharing: the menu, the link, and the list of keys.

import { backUp } from "../keep/backup.js";
import { chooseFile } from "../keep/bytes.js";
import { exportFile, exportPicture, saveFile } from "../keep/files.js";
import { shareLink } from "../keep/link.js";
import { OFFLINE } from "../offline/mode.js";
import { toast } from "../state.js";
import { button, field, hint, row, section, selectAll } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { openImport } from "./import.js";
import { receive } from "./incoming.js";
import { openPlayers } from "./players.js";
import { openRules } from "./rules.js";

/** @import { Icon } from "../ui/icons.js" */

const KEYS = {
  select: "N  P",
  move: "← ↑ ↓ →",
  record: "← →  Home  End",
  dice: "1 – 6  R",
  turn: "Q  E",
  duplicate: "D",
  remove: "Delete",
  zoom: "+  −  0",
  undo: "Ctrl+Z  Ctrl+Y",
  save: "Ctrl+S",
  escape: "Esc",
};

/** @param {State} state @param {Icon} icon @param {string} key @param {(state: State) => unknown} act */
function item(state, icon, key, act) {
  function shutAndAct() {
    closeDialog(state);
    act(state);
  }
  return button(t(key), shutAndAct, { icon });
}

/** @param {State} state */
export function openMenu(state) {
  const table = () => [
    item(state, "open", "open-file", () => chooseFile((file) => receive(state, file))),
    item(state, "save", "menu.save", saveFile),
    item(state, "link", "share", openShare),
    item(state, "paste", "import", openImport),
    item(state, "players", "players", openPlayers),
    item(state, "search", "rules", openRules),
    item(state, "save", "backup.save", backUp),
    item(state, "keys", "keys", openKeys),
  ];
  const exports = () => [
    item(state, "picture", "menu.svg", () => exportPicture(state, "svg")),
    item(state, "picture", "menu.png", () => exportPicture(state, "png")),
    item(state, "save", "menu.position", () => exportFile(state, "position", "yaml")),
    state.table.position.units && [
      item(state, "save", "menu.csv", () => exportFile(state, "units", "csv")),
      item(state, "save", "menu.xlsx", () => exportFile(state, "units", "xlsx")),
    ],
  ];
  openDialog(state, t("menu"), () => [
    section(t("menu.file"), h("div.menu", null, table())),
    section(t("menu.export"), h("div.menu", null, exports())),
  ]);
}

/** @param {State} state */
export async function openShare(state) {
  const link = await shareLink(state.table);
  function copied() {
    closeDialog(state);
    toast(state, t("share.copied"));
  }
  // A page served to the local network has no clipboard, so the link is also there to select.
  const copy = () =>
    navigator.clipboard.writeText(link).then(copied, () => toast(state, t("share.select")));
  openDialog(state, t("share"), () => [
    hint(t("share.hint")),
    !OFFLINE && h("p.note", null, t("share.local")),
    field(t("share.link"), h("input", { value: link, readonly: true, onfocus: selectAll })),
    row(
      navigator.clipboard && button(t("share.copy"), copy, { class: "primary", icon: "copy" }),
      item(state, "save", "menu.save", saveFile),
    ),
  ]);
}

/** @param {State} state */
export function openKeys(state) {
  const rows = () =>
    Object.entries(KEYS).map(([what, keys]) => [
      h(
        "dt",
        null,
        keys.split("  ").map((key) => h("kbd", null, key)),
      ),
      h("dd", null, t(`keys.${what}`)),
    ]);
  openDialog(state, t("keys"), () => h("dl.keys", null, rows()));
}

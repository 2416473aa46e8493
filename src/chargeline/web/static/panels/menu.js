// Keeping and sharing: the menu, the link, and the list of keys.

import { chooseFile } from "../keep/bytes.js";
import { exportFile, exportPicture, openFile, saveFile } from "../keep/files.js";
import { shareLink } from "../keep/link.js";
import { OFFLINE } from "../offline/mode.js";
import { toast } from "../state.js";
import { onHexes } from "../table/history.js";
import { button, field, hint, row, section } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { openImport } from "./import.js";
import { openReceived } from "./received.js";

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

/** @param {Icon} icon @param {string} label @param {() => unknown} act */
function item(icon, label, act) {
  const shutAndAct = () => {
    closeDialog();
    act();
  };
  return button(label, shutAndAct, { icon });
}

export function openMenu() {
  openDialog(
    () => t("menu"),
    () => [
      section(
        t("menu.file"),
        h(
          "div.menu",
          null,
          item("open", t("open-file"), () => chooseFile(openFile)),
          item("save", t("menu.save"), saveFile),
          item("link", t("share"), openShare),
          item("import", t("import"), () => openImport(onHexes() ? "units" : "profiles")),
          item("check", t("received"), openReceived),
          item("keys", t("keys"), openKeys),
        ),
      ),
      section(
        t("menu.export"),
        h(
          "div.menu",
          null,
          item("picture", t("menu.svg"), () => exportPicture("svg")),
          item("picture", t("menu.png"), () => exportPicture("png")),
          item("save", t("menu.position"), () => exportFile("position", "yaml")),
          onHexes() && [
            item("save", t("menu.csv"), () => exportFile("units", "csv")),
            item("save", t("menu.xlsx"), () => exportFile("units", "xlsx")),
          ],
        ),
      ),
    ],
  );
}

export async function openShare() {
  const link = await shareLink();
  // A page served to the local network has no clipboard, so the link is also there to select.
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => {
        closeDialog();
        toast(t("share.copied"));
      },
      () => toast(t("share.select")),
    );
  openDialog(
    () => t("share"),
    () => [
      hint(t("share.hint")),
      !OFFLINE && h("p.note", null, t("share.local")),
      field(
        t("share.link"),
        h("input", {
          value: link,
          readonly: true,
          onfocus: (/** @type {any} */ event) => event.target.select(),
        }),
      ),
      row(
        navigator.clipboard && button(t("share.copy"), copy, { class: "primary", icon: "copy" }),
        item("save", t("menu.save"), saveFile),
      ),
    ],
  );
}

export function openKeys() {
  const rows = () =>
    Object.entries(KEYS).map(([what, keys]) => [
      h(
        "dt",
        null,
        keys.split("  ").map((key) => h("kbd", null, key)),
      ),
      h("dd", null, t(`keys.${what}`)),
    ]);
  openDialog(
    () => t("keys"),
    () => h("dl.keys", null, rows()),
  );
}

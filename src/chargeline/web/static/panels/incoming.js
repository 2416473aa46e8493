// Whatever is dropped, pasted or opened: a scenario, a link, a backup, a picture, or something to import.

import { layPicture } from "../board/picture.js";
import { isBackup, restoreBackup } from "../keep/backup.js";
import { toast } from "../state.js";
import { t } from "../words.js";
import { offerImport } from "./import.js";

/** @param {State} state */
export function listenForDrops(state) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(state, event, event.dataTransfer));
  addEventListener("paste", (event) => take(state, event, event.clipboardData));
}

/** @param {State} state @param {Event} event @param {DataTransfer | null} data */
async function take(state, event, data) {
  const typing = /** @type {Element} */ (event.target).matches?.("input, textarea");
  const text = data?.getData("text/plain") ?? "";
  // Copied cells come with a picture of themselves, and a copied file with its name.
  const files = /[\t\n]/.test(text) ? [] : [...(data?.files ?? [])];
  if (files.length ? typing && event.type === "paste" : typing || !text.trim()) return;
  event.preventDefault();
  for (const content of files.length ? files : [text]) await receive(state, content);
}

/** @param {State} state @param {File | string} content */
export async function receive(state, content) {
  if (typeof content === "string") return offerImport(state, content);
  if (content.type.startsWith("image/"))
    return state.screen === "table"
      ? layPicture(state, content)
      : toast(state, t("picture.table-first"));
  if (isBackup(await content.slice(0, 100).text()))
    return restoreBackup(state, await content.text());
  return offerImport(state, content);
}

// Everything that this browser keeps, in one file.

import { same } from "../paths.js";
import { newId, toast, update } from "../state.js";
import { t } from "../words.js";
import { isSaved, isTable } from "./autosave.js";
import { download } from "./bytes.js";
import { imageStore } from "./store.js";

const MARK = "chargeline-backup";

/** @param {State} state */
export async function backUp(state) {
  const keys = state.tables.flatMap(({ picture }) => picture?.key ?? []);
  const urls = await Promise.all(keys.map((key) => state.images[key] || imageStore.read(key)));
  const images = Object.fromEntries(keys.map((key, i) => [key, urls[i]]));
  const backup = { [MARK]: 1, tables: state.tables, saved: state.saved, images };
  const day = new Date().toLocaleDateString("sv");
  download(`chargeline-${day}.json`, JSON.stringify(backup), "application/json");
}

/** @param {string} start The first characters of a file. */
export const isBackup = (start) => start.replace(/\s/g, "").startsWith(`{"${MARK}":`);

/** What is new in `incoming`. Where one differs from its namesake here, both are kept. @template {Kept} T @param {T[]} own @param {T[]} incoming */
function additions(own, incoming) {
  /** @param {T} one */
  const gist = ({ id, used, deleted, ...rest }) => rest;
  return incoming
    .filter(
      (one) =>
        !own.some((other) => same(gist(one), gist(other)) && (one.deleted || !other.deleted)),
    )
    .map((one) => (own.some(({ id }) => id === one.id) ? { ...one, id: newId() } : one));
}

/** Add a backup's contents to what is here. Nothing is replaced. @param {State} state @param {string} text */
export async function restoreBackup(state, text) {
  /** @type {{[MARK]: number, tables: Table[], saved: Saved[], images: Record<string, string>}} */
  let backup;
  try {
    backup = JSON.parse(text);
    if (backup[MARK] !== 1) return toast(state, t("backup.newer"));
    if (!backup.tables.every(isTable) || !backup.saved.every(isSaved)) throw new TypeError();
  } catch {
    return toast(state, t("backup.broken"));
  }
  for (const [key, url] of Object.entries(backup.images ?? {}))
    if (!(await imageStore.write(key, url))) toast(state, t("picture.no-room"));
  const tables = additions(state.tables, backup.tables);
  const saved = additions(state.saved, backup.saved);
  update(state, {
    tables: [...state.tables, ...tables],
    saved: [...state.saved, ...saved],
    screen: "start",
    dialog: null,
  });
  toast(state, t("backup.restored", { tables: tables.length, saved: saved.length }));
}

// The examples, and their words in the player's language.

import { want } from "../answers.js";
import { callOrExplain, openRead } from "../keep/files.js";
import { t } from "../words.js";

/** Each has its English words as `original`. @returns {Json[]} */
export function examples() {
  const originals = want("examples-en", "examples", { lang: "en" }).answer?.examples ?? [];
  return (want("examples", "examples", {}).answer?.examples ?? []).map(
    (/** @type {Json} */ one, /** @type {number} */ i) => ({ ...one, original: originals[i] }),
  );
}

/** @param {string} name */
export async function openExample(name) {
  const example = await callOrExplain("examples", { name });
  const read = example && (await callOrExplain("read", { scenario: example.text }));
  if (read) openRead(read, name, true);
}

/** @param {Table} table @returns {string} */
export function titleOf({ position, name }) {
  const example = examples().find((one) => one.original?.title === position.title);
  return (
    (position.title && example?.title) || position.title || name || t(`untitled.${position.game}`)
  );
}

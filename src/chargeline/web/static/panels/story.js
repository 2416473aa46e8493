// What a file says about its own position: its `note`, or else its opening comment.

import { app } from "../state.js";
import { table } from "../table/history.js";
import { hint, section } from "../ui/controls.js";
import { t } from "../words.js";

const JAPANESE = /[\u3040-\u30ff]/;

/** The examples say everything twice, so of two languages only the player's is shown. @param {string} source */
function opening(source) {
  const lines = (/^(#.*\S.*\r?\n)+/.exec(source)?.[0] ?? "")
    .split("\n")
    .map((line) => line.replace(/^#+/, "").trim())
    .filter(Boolean);
  const own = lines.filter((line) => JAPANESE.test(line) === (app.lang === "ja"));
  return (own.length ? own : lines).join(own.length && app.lang === "ja" ? "" : " ");
}

export function story() {
  const text = table().position.note ?? opening(table().source ?? "");
  return text && section(t("story"), hint(text));
}

// Play by email: checking that the other player's file carries on from the open table.

import { call } from "../answers.js";
import { chooseFile, toBase64 } from "../keep/bytes.js";
import { callOrExplain } from "../keep/files.js";
import { atRest, update } from "../state.js";
import { change, table } from "../table/history.js";
import { stepLabel } from "../table/notation.js";
import { button, fold, hint, row } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { cited, trouble } from "./faults.js";

/** @param {() => Child} body */
const show = (body) => openDialog(() => t("received"), body);

const chooser = () =>
  row(button(t("import.choose"), () => chooseFile(check), { class: "primary", icon: "open" }));

export const openReceived = () => show(() => [hint(t("received.hint")), chooser()]);

/** @param {Json[]} [messages] */
const listed = (messages = []) =>
  messages.length > 0 &&
  h(
    "ul.notes",
    null,
    messages.map(({ text }) => h("li", null, text)),
  );

/** @param {File} file */
async function check(file) {
  const base64 = await toBase64(file);
  const continues = { ...table().position, play: table().play };
  const answer = await call("check", { base64, continues });
  if (!answer.ok) return show(() => [trouble(answer), listed(answer.differences), chooser()]);
  /** @type {{added: string[], rulings: Json[]}} */
  const { added, rulings } = /** @type {any} */ (answer);
  show(() => [
    h("p.note.good", { role: "status" }, t("received.same", { count: added.length })),
    answer.notes.length > 0 && h("div.note", null, listed(answer.notes)),
    h(
      "ol.steps",
      { start: continues.play.length + 1 },
      added.map((step) => h("li", { title: step }, stepLabel(step))),
    ),
    rulings.length > 0 &&
      fold(
        t("received.rulings"),
        rulings.length,
        rulings.map(({ rule, text }, i) => cited(`received ${i}`, rule, text)),
      ),
    row(button(t("received.open"), () => playOn(base64), { class: "primary" })),
  ]);
}

/** The reply goes into the table that was sent, which keeps its picture and can undo it. @param {string} base64 */
async function playOn(base64) {
  const read = await callOrExplain("read", { base64 });
  if (!read) return;
  const { play = [], ...position } = read.scenario;
  change({ position, play, source: read.text }, play.length);
  update({ ...atRest(), tab: "referee", script: [], dialog: null });
}

// Saying no: a refused step with its rule, or what is wrong with a position or a file.

import { want } from "../answers.js";
import { culprits } from "../board/marks.js";
import { app, update } from "../state.js";
import { pick } from "../table/arrange.js";
import { nameOf } from "../table/pieces.js";
import { scene } from "../table/record.js";
import { button, thinking } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words.js";

const MOST_SHOWN = 8;

/** Some text after its rule's id, which opens the rule in place. @param {string} place Tells this mention from others. @param {string | null} rule @param {Child} text */
export function cited(place, rule, text) {
  const key = `${place} ${rule}`;
  const open = app.openRule === key;
  const toggle = () => update({ openRule: open ? null : key });
  return h(
    "div.cited",
    null,
    h(
      "p",
      null,
      rule && h("button.rule", { type: "button", "aria-expanded": open, onclick: toggle }, rule),
      text,
    ),
    open && rule && ruleText(rule),
  );
}

/** @param {string} id */
function ruleText(id) {
  const { answer, fresh } = want("rule", "rule", { query: id });
  if (!fresh || !answer) return thinking();
  if (!answer.ok) return trouble(answer);
  const [{ title, mark, text, example }] = answer.rules;
  return h(
    "blockquote.rule-text",
    null,
    h(
      "p",
      null,
      h("strong", null, title),
      h("span.pill", { title: answer.marks[mark].text }, answer.marks[mark].title),
    ),
    text.split("\n").map((/** @type {string} */ paragraph) => h("p", null, paragraph)),
    example && h("p.hint", null, example),
  );
}

/** Why an answer is not `ok`. @param {Json} answer @param {(fault: Json) => Child} [more] @returns {VNode} */
export function trouble({ refusal, errors = [] }, more) {
  const faults = errors
    .slice(0, MOST_SHOWN)
    .map((/** @type {Json} */ fault) =>
      h(
        "p",
        null,
        fault.line && h("b", null, t("line", fault), " "),
        fault.text,
        " ",
        more ? more(fault) : fault.path && h("code", null, fault.path),
      ),
    );
  return h(
    "div.trouble",
    { role: "alert" },
    icon("warn"),
    h(
      "div",
      null,
      refusal && cited("refusal", refusal.rule, refusal.text),
      faults,
      errors.length > MOST_SHOWN &&
        h("p", null, t("more-faults", { count: errors.length - MOST_SHOWN })),
    ),
  );
}

/** @param {Json} answer */
export const showTrouble = (answer) =>
  openDialog(
    () => t("trouble"),
    () => trouble(answer),
  );

/** @param {string} id */
function mend(id) {
  update({ tab: "setup" });
  pick(id);
}

export function positionFaults() {
  const answer = scene();
  if (!answer?.errors)
    return (
      app.tab === "setup" &&
      answer?.notes?.map((/** @type {Json} */ doubt) => h("p.note", null, doubt.text))
    );
  return tableTrouble(answer);
}

/** As `trouble`, about the open table: a piece at fault is one tap from its form. @param {Json} answer */
export function tableTrouble(answer) {
  return trouble(answer, (fault) => {
    const [id] = culprits(fault);
    return id
      ? button(t("mend", { name: nameOf(id) }), () => mend(id), { class: "link" })
      : fault.path && h("code", null, fault.path);
  });
}

/** What an answer says that it did not count. @param {Json} answer */
export const notes = (answer) =>
  answer.notes?.map((/** @type {Json} */ note) => h("p.hint", null, note.text));

// Saying no: a refused step with its rule, or what is wrong with a position or a file.

import { call, fresh } from "../engine/answers.js";
import { svgAddress } from "../keep/bytes.js";
import { update } from "../state.js";
import { t } from "../words.js";
import { bullets, hint, thinking } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

const MOST_SHOWN = 8;

/** An ability's rule, such as `W8.tough`, is named in its ruling. @param {string} rule */
const numberOf = (rule) => rule.replace(/\.\D.*/, "");

/** Some text after its rule's id, which opens the rule in place. @param {State} state @param {string} place Tells this mention from others. @param {string | null} rule @param {Child} text */
export function cited(state, place, rule, text) {
  const open = state.openRule?.place === place && state.openRule.rule === rule;
  const toggle = () => update(state, { openRule: open || !rule ? null : { place, rule } });
  return h(
    "div.cited",
    null,
    h(
      "p",
      null,
      rule &&
        h(
          "button.rule",
          { type: "button", title: rule, "aria-expanded": open, onclick: toggle },
          numberOf(rule),
        ),
      text,
    ),
    open && openRule(state),
  );
}

/** @param {State} state @returns {Child} */
function openRule(state) {
  const answer = fresh(state, "rule");
  return !answer
    ? thinking()
    : answer.ok
      ? ruleText(answer, answer.rules[0])
      : trouble(state, answer);
}

/** @param {Answers["rule"]} answer @param {Answers["rule"]["rules"][number]} rule */
function ruleText({ marks, svg }, { title, mark, text, example }) {
  return h(
    "blockquote.rule-text",
    null,
    h(
      "p",
      null,
      h("strong", null, title),
      h("span.pill", { title: marks[mark].text }, marks[mark].title),
    ),
    text.split("\n").map((paragraph) => h("p", null, paragraph)),
    example && hint(example),
    svg && h("img.figure", { src: svgAddress(svg), alt: t("rules.figure", { title }) }),
  );
}

/** Why an answer is not `ok`. @param {State} state @param {Failure} answer @param {(fault: Fault) => Child} [more] @returns {VNode} */
export function trouble(state, { refusal, differences, errors = [] }, more) {
  const faults = errors
    .slice(0, MOST_SHOWN)
    .map((fault) =>
      h(
        "p",
        null,
        fault.line && h("b", null, t("line", { line: fault.line }), " "),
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
      refusal && cited(state, "refusal", refusal.rule, refusal.text),
      bullets(differences),
      faults,
      errors.length > MOST_SHOWN &&
        h("p", null, t("more-faults", { count: errors.length - MOST_SHOWN })),
    ),
  );
}

/** @param {State} state @param {Failure} answer */
const showTrouble = (state, answer) =>
  openDialog(state, t("trouble"), () => trouble(state, answer));

/**
 * The answer if it is `ok`. Otherwise the player is told why not.
 * @template {Command} C @param {State} state @param {C} command @param {Requests[C]} request
 */
export async function callOrExplain(state, command, request) {
  const answer = /** @type {Reply<Command>} */ (await call(state, command, request));
  if (answer.ok) return /** @type {Answers[C]} */ (answer);
  showTrouble(state, answer);
  return null;
}

// Looking up a rule or an ability by a question, a term or its id.

import { latest, question } from "../engine/answers.js";
import { update } from "../state.js";
import { field, hint, input } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { cited } from "../ui/trouble.js";
import { t } from "../words.js";

const MOST_FOUND = 12;

/** @param {State} state */
export function openRules(state) {
  let query = "";
  /** @param {string} text */
  function seek(text) {
    query = text;
    update(state);
  }
  function body() {
    const known = latest(state, "rule", "search");
    const found = known?.answer.ok
      ? known.answer.rules
          .slice(0, MOST_FOUND)
          .map(({ id, title }) => cited(state, "search", id, title))
      : hint(t(known ? "find.nothing" : "rules.hint"));
    return [
      field(
        t("rules.find"),
        input(query, seek, { live: true, type: "search", autofocus: true, maxlength: 200 }),
      ),
      h("div.stack.found", { "aria-busy": known && !known.fresh }, found),
    ];
  }
  openDialog(state, t("rules"), body, {
    questions: () => (query ? [question("rule", { query }, "search")] : []),
  });
}

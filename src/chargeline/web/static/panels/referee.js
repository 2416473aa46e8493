// The referee's panel: the prompt, then the log.

import { app, update } from "../state.js";
import { table } from "../table/history.js";
import { stepLabel } from "../table/notation.js";
import { cutRecord, scene, seek, stepsShown } from "../table/record.js";
import { button, fold, hint, thinking } from "../ui/controls.js";
import { h, remember } from "../ui/dom.js";
import { t } from "../words.js";
import { cited, tableTrouble } from "./faults.js";
import { prompt } from "./prompt.js";

export function refereePanel() {
  const now = scene();
  if (!now) return thinking();
  if (!now.ok) return null;
  keepFocus();
  return [
    prompt(now),
    log(now, table().play, stepsShown(), app.openRule && {}),
    now.stopped && brokenRecord(now),
  ];
}

/** @type {Element | null} */
let focused = null;

/** A choice disappears once it is made, so the keyboard is handed on to the next one. */
function keepFocus() {
  if (document.activeElement?.matches(".panel :focus-visible")) focused = document.activeElement;
  queueMicrotask(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) {
      /** @type {HTMLElement | null} */ (
        document.querySelector(".prompt :is(.primary, .choice, select)")
      )?.focus();
    }
    focused = null;
  });
}

/** The newest step comes first, next to the prompt. An open rule is redrawn on every frame, since its text may be on its way. */
const log = remember(
  (
    /** @type {Json} */ now,
    /** @type {string[]} */ record,
    /** @type {number} */ shown,
    /** @type {unknown} */ _redraw,
  ) => {
    if (!now.play.length) return hint(t("log.empty"));
    /** @type {Json[][]} */
    const rulings = now.play.map(() => []);
    for (const ruling of now.rulings) rulings[ruling.step - 1].push(ruling);
    const entries = rulings.map((made, i) =>
      h(
        "li",
        { key: i, class: i + 1 > shown ? "ahead" : i + 1 === shown && "now" },
        h(
          "button.entry",
          { title: record[i], "aria-current": i + 1 === shown, onclick: () => seek(i + 1) },
          h("span.rank", null, i + 1),
          stepLabel(now.play[i]),
        ),
        made.map((ruling, j) => cited(`${i} ${j}`, ruling.rule, ruling.text)),
      ),
    );
    const later = entries.slice(shown).reverse();
    return h(
      "div",
      null,
      h("ol.log", { "aria-label": t("record") }, entries.slice(0, shown).reverse()),
      later.length > 0 && fold(t("log.later"), later.length, h("ol.log", null, later)),
    );
  },
);

/** The record goes on past a step that the position no longer allows. @param {Json} now */
function brokenRecord(now) {
  const good = now.play.length;
  const cut = () => {
    cutRecord(good);
    update({ refused: null });
  };
  return h(
    "div.stack.broken",
    null,
    h("p", null, t("log.broken", { number: good + 1, step: table().play[good] })),
    tableTrouble(now.stopped),
    button(t("log.cut"), cut),
  );
}

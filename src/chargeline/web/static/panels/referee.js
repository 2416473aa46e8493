// The referee's panel: the prompt, then the log.

import { app, update } from "../state.js";
import { subject } from "../table/analysis.js";
import { onHexes, table } from "../table/history.js";
import { stepLabel } from "../table/notation.js";
import { cutRecord, play, scene, seek, stepsShown } from "../table/record.js";
import { button, chip, fold, form, formField, hint, submit, thinking } from "../ui/controls.js";
import { h, remember } from "../ui/dom.js";
import { t } from "../words.js";
import { cited, trouble } from "./faults.js";
import { prompt } from "./prompt.js";

/** Steps for what happens outside the charge, with `ID` for the selected piece. @type {Record<string, string>} */
const TABLE_STEPS = {
  damage: "damage ID 1",
  remove: "remove ID",
  set: "set ID mods.damage 2",
  push: "push ID away OTHER 1",
  pushed: "move direct 2 pushed X Y",
  shift: "shift ID X Y",
};
/** @type {Record<string, string>} */
const MAP_STEPS = {
  damage: "damage ID 1",
  remove: "remove ID",
  set: "set ID order disordered",
  declare: "declare ID",
  march: "march ID HEX/FACING",
};

export function refereePanel() {
  const now = scene();
  if (!now) return thinking();
  if (!now.ok) return null;
  keepFocus();
  return [
    prompt(now),
    typedStep(),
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

function typedStep() {
  /** @param {string} step */
  function draft(step) {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("typed-step"));
    input.value = step.replace("ID", subject()?.id ?? "ID");
    input.focus();
  }
  const drafts = Object.entries(onHexes() ? MAP_STEPS : TABLE_STEPS).map(([name, step]) =>
    chip(t(`outside.${name}`), false, () => draft(step), { "aria-pressed": null }),
  );
  return fold(
    t("outside"),
    t("outside.summary"),
    form(
      async ({ step }, sent) => (await play([step], { typed: true })) && sent.reset(),
      formField("step", t("outside.step"), { id: "typed-step", required: true }),
      submit(t("outside.play")),
    ),
    h("div.chips", null, drafts),
  );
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
    return h("ol.log", { "aria-label": t("record") }, entries.reverse());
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
    trouble(now.stopped),
    button(t("log.cut"), cut),
  );
}

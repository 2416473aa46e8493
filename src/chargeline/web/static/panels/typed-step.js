// Any step, as a file spells it: spells, volleys, house rules and corrections.

import { subject } from "../table/analysis.js";
import { onHexes } from "../table/history.js";
import { play } from "../table/record.js";
import { chip, form, formField, hint, submit } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";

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

export function typedStep() {
  /** @param {string} step */
  function draft(step) {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("typed-step"));
    input.value = step.replace("ID", subject()?.id ?? "ID");
    input.focus();
  }
  const drafts = Object.entries(onHexes() ? MAP_STEPS : TABLE_STEPS).map(([name, step]) =>
    chip(t(`outside.${name}`), false, () => draft(step), { "aria-pressed": null }),
  );
  return h(
    "div.stack",
    null,
    hint(t("outside.summary")),
    form(
      async ({ step }, sent) => (await play([step], { typed: true })) && sent.reset(),
      formField("step", t("outside.step"), { id: "typed-step", required: true }),
      submit(t("outside.play")),
    ),
    h("div.chips", null, drafts),
  );
}

// Keeping one side of the quick form under a name, and using a table's imported profiles in it.

import { app, update } from "../state.js";
import { chip, form, formField, iconButton, selectField, submit } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { flags, setFlags } from "./quick-fields.js";
import { PASSING, partOf } from "./quick-layout.js";

/** Those of the latest table of this game that has any. @returns {Json} */
export function importedProfiles() {
  return (
    [app.table, ...app.others].find(
      (table) => table?.position.game === app.quick.game && table.position.profiles,
    )?.position.profiles ?? {}
  );
}

/** @param {string} part @param {boolean} inside */
const flagsOf = (part, inside) =>
  Object.fromEntries(
    Object.entries(flags()).filter(
      ([name]) => (partOf(app.quick.game, name) === part && !PASSING.includes(name)) === inside,
    ),
  );

/** @param {string} part `attacker` or `defender`. */
const savedFor = (part) =>
  app.quick.saved.filter((one) => one.game === app.quick.game && one.part === part);

/** @param {string} part @param {Json} given */
const load = (part, given) => setFlags({ ...flagsOf(part, false), ...given });

/** One tap fills in a side. @param {string} part */
export function profileChips(part) {
  const now = JSON.stringify(flagsOf(part, true));
  return savedFor(part).map((one) =>
    chip(one.name, JSON.stringify(one.flags) === now, () => load(part, one.flags)),
  );
}

/** @param {string} part */
export function profileForm(part) {
  const { game, saved } = app.quick;
  const own = savedFor(part);
  const keep = (/** @type {typeof saved} */ next) =>
    update({ quick: { ...app.quick, saved: next } });
  const save = (/** @type {Json} */ { name }, /** @type {HTMLFormElement} */ sent) => {
    keep([
      ...saved.filter((one) => !own.includes(one) || one.name !== name),
      { game, part, name, flags: flagsOf(part, true) },
    ]);
    sent.reset();
  };
  const imported = Object.entries(importedProfiles()).map(
    ([key, profile]) => /** @type {[string, string]} */ ([key, profile.name ?? key]),
  );
  return [
    h(
      "div.items",
      null,
      own.map((one) =>
        h(
          "div.item-row",
          { key: one.name },
          h(
            "button.item",
            { onclick: () => load(part, one.flags) },
            h("span.name", null, one.name),
          ),
          iconButton("remove", t("army.forget", one), () =>
            keep(saved.filter((other) => other !== one)),
          ),
        ),
      ),
    ),
    (imported.length > 0 || flags()[part]) &&
      selectField(t("quick.imported"), flags()[part], [["", t("none")], ...imported], (key) =>
        load(part, key ? { [part]: key } : {}),
      ),
    form(
      save,
      formField("name", t("quick.save-as"), { required: true, maxlength: 60 }),
      submit(t("quick.save")),
    ),
  ];
}

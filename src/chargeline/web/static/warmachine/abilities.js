// Abilities in the forms: the library's to pick from, and a form for the player's own.

import { call, lastGood, question } from "../engine/answers.js";
import { dig, put } from "../paths.js";
import { update } from "../state.js";
import { edit } from "../table/editing.js";
import { stemOf, unlike } from "../table/pieces.js";
import {
  button,
  field,
  fold,
  grid,
  hint,
  iconButton,
  itemRow,
  numberField,
  row,
  selectField,
  textField,
} from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, textOf } from "../ui/dom.js";
import { labelOf } from "../ui/fields.js";
import { trouble } from "../ui/trouble.js";
import { t } from "../words.js";
import { terrainNow } from "./terrain.js";

const NUMBERS = ["spd", "def", "arm", "attack", "damage", "attack-dice", "damage-dice"];
/** The conditions that the form offers, each as a record spells it. @type {Record<string, unknown>} */
const CONDITIONS = {
  always: undefined,
  melee: "melee",
  ranged: "ranged",
  magic: "magic",
  "charge-attack": "charge-attack",
  living: { target: "living" },
  undead: { target: "undead" },
  construct: { target: "construct" },
  warrior: { target: "warrior" },
};
const HOLDERS = ["self", "unit", "battlegroup", "friends-within", "enemies-within", "effect"];

/** @param {Position} position @returns {Record<string, Fields>} */
const ownAbilities = ({ abilities }) => /** @type {Record<string, Fields>} */ (abilities ?? {});

/** @param {unknown} wording A text, or one for each language. @param {string} lang */
const worded = (wording, lang) =>
  typeof wording === "string"
    ? wording
    : String(dig(wording, [lang]) ?? dig(wording, ["en"]) ?? "");

/** The library is long, so it is fetched only once a model is selected or a template needs its name. @param {State} state */
export const libraryQuestions = (state) =>
  (state.selected && state.tab !== "plans") || terrainNow(state)?.some(({ ability }) => ability)
    ? [question("abilities", {})]
    : [];

/** @param {State} state @param {string} id */
export const abilityName = (state, id) =>
  worded(ownAbilities(state.table.position)[id]?.name, state.lang) ||
  (lastGood(state, "abilities")?.abilities.find(({ value }) => value === id)?.label ?? id);

/** The declared fields, with abilities as the choices of those that name them. @param {State} state @param {readonly FormField[]} fields @returns {FormField[]} */
export function abilityChoices(state, fields) {
  const own = Object.entries(ownAbilities(state.table.position)).map(([value, record]) => ({
    value,
    label: worded(record.name, state.lang) || value,
    text: worded(record.text, state.lang),
    effect: "effect" in record,
  }));
  const all = [...own, ...(lastGood(state, "abilities")?.abilities ?? [])];
  const choices = { rules: all, effects: all.filter(({ effect }) => effect) };
  /** @param {FormField} one @returns {FormField} */
  const filled = (one) => ({
    ...one,
    fields: one.fields.map(filled),
    ...(one.key in choices && {
      choices: choices[/** @type {"rules"} */ (one.key)],
      searched: true,
    }),
  });
  return fields.map(filled);
}

/** @param {State} state */
export function abilitiesForm(state) {
  const own = Object.entries(ownAbilities(state.table.position));
  const rows = own.map(([id, record]) => {
    const name = worded(record.name, state.lang) || id;
    const forget = iconButton("remove", t("shelf.delete", { title: name }), () =>
      edit(state, (draft) => put(draft, ["abilities", id], undefined)),
    );
    return itemRow(
      id,
      h("span.name", null, name),
      () => openAbility(state, { id, source: JSON.stringify(record, null, 1), numbers: {} }),
      forget,
    );
  });
  return fold(
    t("ability.own"),
    own.length || "",
    hint(t("ability.hint")),
    h("div.items", null, rows),
    row(
      button(t("ability.add"), () => openAbility(state, state.ability ?? { numbers: {} }), {
        icon: "plus",
      }),
    ),
  );
}

/** The record that the form's fields spell. @param {AbilityDraft} draft */
function recordOf({
  name,
  text,
  holder = "self",
  range = 3,
  condition = "always",
  numbers,
  reroll,
}) {
  const standing = Object.keys(numbers).length > 0 && { if: CONDITIONS[condition], add: numbers };
  const again = reroll && { when: `${reroll}-roll`, if: CONDITIONS[condition], may: { reroll } };
  const who = holder.endsWith("within")
    ? { [holder]: range }
    : holder === "self" || holder === "effect"
      ? undefined
      : holder;
  const clauses = [standing, again].flatMap((clause) => (clause ? [{ who, ...clause }] : []));
  return JSON.parse(
    JSON.stringify({ name, text, [holder === "effect" ? "effect" : "does"]: clauses }),
  );
}

/** @param {State} state @param {AbilityDraft} draft */
function openAbility(state, draft) {
  state.ability = draft;
  openDialog(state, t("ability.add"), () => abilityForm(state, state.ability ?? draft));
}

/** @param {State} state @param {AbilityDraft} draft */
function abilityForm(state, draft) {
  /** @param {Path} path @returns {(value: unknown) => void} */
  const write =
    (...path) =>
    (value) => {
      put(draft, path, value);
      draft.numbers ??= {};
      update(state);
    };
  /** @type {(topic: string, values: string[]) => Labelled[]} */
  const choices = (topic, values) => values.map((value) => [value, t(`ability.${topic}.${value}`)]);
  const fields = () => [
    grid(
      2,
      textField(t("field.name"), draft.name, write("name")),
      selectField(
        t("ability.holder"),
        draft.holder ?? "self",
        choices("holder", HOLDERS),
        write("holder"),
      ),
      selectField(
        t("ability.if"),
        draft.condition ?? "always",
        choices("if", Object.keys(CONDITIONS)),
        write("condition"),
      ),
      draft.holder?.endsWith("within") &&
        numberField(t("aim.inches"), draft.range ?? 3, write("range")),
      selectField(
        t("ability.reroll"),
        draft.reroll ?? "",
        [["", t("none")], ...choices("reroll", ["attack", "damage"])],
        write("reroll"),
      ),
      textField(t("ability.text"), draft.text, write("text"), { wide: true }),
    ),
    grid(
      3,
      NUMBERS.map((key) =>
        numberField(labelOf({ key }), draft.numbers[key], write("numbers", key), {
          signed: true,
          placeholder: "0",
        }),
      ),
    ),
    row(
      button(
        t("ability.as-text"),
        () => write("source")(JSON.stringify(recordOf(draft), null, 1)),
        { class: "link" },
      ),
    ),
  ];
  const oninput = (/** @type {Event} */ event) => write("source")(textOf(event) || " ");
  return [
    draft.source
      ? [
          hint(t("ability.text-hint")),
          field(
            t("ability.record"),
            h("textarea", { rows: 12, value: draft.source, oninput, spellcheck: "false" }),
          ),
        ]
      : fields(),
    draft.failure && trouble(state, draft.failure, () => null),
    row(button(t("quick.save"), () => keepAbility(state, draft), { class: "primary" })),
  ];
}

/** The engine reads the record first, so that a faulty one stays in its form. @param {State} state @param {AbilityDraft} draft */
async function keepAbility(state, draft) {
  const own = ownAbilities(state.table.position);
  const id = draft.id ?? unlike(stemOf(draft.name ?? "ability"), Object.keys(own));
  const others = Object.entries(own)
    .filter(([key]) => key !== id)
    .map(([key, record]) => `  ${JSON.stringify(key)}: ${JSON.stringify(record)}\n`);
  const text = (draft.source ?? JSON.stringify(recordOf(draft))).replace(/^/gm, "    ");
  const answer = await call(state, "read", {
    scenario: `game: warmachine\nabilities:\n${others.join("")}  ${JSON.stringify(id)}:\n${text}\n`,
  });
  const errors = (answer.ok ? answer.faults : (answer.errors ?? [])).map((fault) => ({
    ...fault,
    line: null,
  }));
  draft.failure = errors.length ? { ok: false, errors } : undefined;
  if (!answer.ok || errors.length) return update(state);
  closeDialog(state);
  if (
    await edit(state, (position) =>
      put(position, ["abilities", id], dig(answer.scenario, ["abilities", id])),
    )
  )
    update(state, { ability: null });
}

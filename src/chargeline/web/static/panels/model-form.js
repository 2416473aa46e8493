// A Warmachine model's statistics, weapons and place.

import { apart } from "../board/points.js";
import { radius } from "../board/spots.js";
import { app, update } from "../state.js";
import { editEntry, moveEntry, setGap } from "../table/arrange.js";
import { edit, put } from "../table/history.js";
import { standing } from "../table/pieces.js";
import {
  button,
  fold,
  grid,
  hint,
  iconButton,
  measureField,
  row,
  section,
  selectField,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { rounded, t, term, vocabulary } from "../words.js";
import { bookkeeping, fieldsOf, identity, pieceFields, terms } from "./fields.js";

const ROLL_MODS = ["attack", "damage", "attack-dice", "damage-dice"];
const MODS = ["spd", "def", "arm", ...ROLL_MODS];
/** What makes a trooper itself, rather than one of its unit. */
const OWN = ["id", "name", "at", "status"];

/** @param {Json} model */
export function modelForm(model) {
  const known = vocabulary("warmachine") ?? {};
  const fields = pieceFields(model);
  const bases = (known.bases ?? []).map((/** @type {number} */ base) => [
    String(base),
    `${base} mm`,
  ]);
  return [
    identity(model),
    grid(
      5,
      ["spd", "mat", "def", "arm"].map((stat) => fields.number(stat)),
      fields.number("boxes", t("model.boxes"), {
        placeholder: model.grid ? "" : "1",
        disabled: Boolean(model.grid),
      }),
    ),
    grid(
      3,
      fields.choice("type", terms(known.types), model.unit ? "trooper" : "solo"),
      selectField(term("base"), model.base ?? 30, bases, (base) =>
        editEntry(model.id, (one) => (one.base = Number(base))),
      ),
      fields.text("unit"),
    ),
    grid(
      4,
      ["focus", "fury", "max-fury", "tokens"].map((pool) =>
        fields.number(pool, t(`model.${pool}`), { placeholder: "0" }),
      ),
    ),
    model.unmodelled?.length > 0 &&
      hint(t("model.unmodelled", { abilities: model.unmodelled.join(t("comma")) })),
    model.unit && row(button(t("model.to-unit"), () => copyToUnit(model), { icon: "copy" })),
    arms(model, "weapons", known),
    model.at && place(model),
    h(
      "div.folds",
      null,
      fields.switches("rules", known["model-rules"]),
      fields.switches("status", known.statuses),
      fields.mods("mods", MODS, term("mods")),
      fold(term("specials"), model.specials?.length, arms(model, "specials", known)),
      fold(
        term("grid"),
        model.grid?.join(" "),
        grid(
          2,
          fields.words("grid", t("model.columns"), {
            wide: true,
            placeholder: "...L ...LL ....MM ....CC ...RR ...R",
          }),
          fields.words("crippled"),
        ),
        hint(t("model.grid-hint")),
      ),
      fold(term("aura"), model.aura?.id, aura(model)),
      bookkeeping(model),
    ),
  ];
}

/** @param {Json} model */
function copyToUnit(model) {
  const part = (/** @type {Json} */ one, /** @type {boolean} */ own) =>
    Object.entries(one).filter(([key]) => OWN.includes(key) === own);
  edit((draft) => {
    const pattern = draft.models.find((/** @type {Json} */ one) => one.id === model.id);
    const copied = (/** @type {Json} */ one) =>
      Object.fromEntries([...part(one, true), ...part(structuredClone(pattern), false)]);
    draft.models = draft.models.map((/** @type {Json} */ one) =>
      one.unit === model.unit && one !== pattern ? copied(one) : one,
    );
  });
}

/** @param {Json} model @param {"weapons" | "specials"} list @param {Json} known */
function arms(model, list, known) {
  /** @type {Json[]} */
  const all = model[list] ?? [];
  const write = (/** @type {Json[]} */ next) => editEntry(model.id, (one) => (one[list] = next));
  const cards = all.map((arm, i) => {
    const fields = fieldsOf(arm, (path, value) => {
      const changed = structuredClone(arm);
      put(changed, path, Array.isArray(value) && !value.length ? undefined : value);
      write(all.with(i, changed));
    });
    const weapons = (model.weapons ?? []).map((/** @type {Json} */ weapon) => [
      weapon.id,
      weapon.name ?? weapon.id,
    ]);
    const effects = [...(arm.rules ?? []), ...(arm["on-hit"] ?? []), ...(arm["on-crit"] ?? [])];
    return h(
      "div.arm-card",
      null,
      h(
        "div.arm-head",
        null,
        fields.text("name", t("name"), { placeholder: arm.id }),
        list === "weapons"
          ? [fields.number("pow"), fields.number("range", undefined, { placeholder: "1" })]
          : fields.choice("weapon", weapons, "", t("model.weapon")),
        iconButton("remove", t("model.remove-weapon"), () => write(all.toSpliced(i, 1))),
      ),
      fold(
        t("model.weapon-more"),
        effects.map(term).join(t("comma")),
        list === "weapons" &&
          grid(
            3,
            fields.number("count", undefined, { placeholder: "1" }),
            fields.number("mat"),
            fields.text("location"),
          ),
        h(
          "div.folds",
          null,
          fields.switches("rules", known["weapon-rules"]),
          fields.switches("on-hit", known.effects),
          fields.switches("on-crit", known.effects),
          fields.mods("mods", ROLL_MODS, term("mods")),
        ),
      ),
    );
  });
  let number = all.length + 1;
  const stem = list === "weapons" ? "weapon" : "special";
  while (all.some((arm) => arm.id === `${stem}-${number}`)) number += 1;
  const fresh = {
    id: `${stem}-${number}`,
    ...(list === "weapons" ? { pow: 12 } : { weapon: model.weapons?.[0]?.id }),
  };
  const adder = row(
    button(t(`model.add-${stem}`), () => write([...all, fresh]), {
      icon: "plus",
      class: "link",
      disabled: list === "specials" && !model.weapons?.length,
    }),
  );
  return list === "weapons" ? section(term("weapons"), cards, adder) : [cards, adder];
}

/** @param {Json} model */
function place(model) {
  const gap = (/** @type {Json} */ other) =>
    apart(model.at, other.at) - radius(model) - radius(other);
  const others = standing()
    .filter((one) => one.id !== model.id)
    .sort(
      (a, b) => Number(a.side === model.side) - Number(b.side === model.side) || gap(a) - gap(b),
    );
  const other = others.find((one) => one.id === app.target) ?? others[0];
  return section(
    term("at"),
    grid(
      4,
      ["X", "Y"].map((axis, i) =>
        measureField(axis, rounded(model.at[i], 3), (value) =>
          moveEntry(model.id, model.at.with(i, value)),
        ),
      ),
      other && [
        selectField(
          t("model.gap-to"),
          other.id,
          others.map((one) => [one.id, one.name ?? one.id]),
          (target) => update({ target }),
        ),
        measureField(
          t("model.gap"),
          rounded(gap(other), 3),
          (inches) => {
            setGap(model, other, inches);
            update({ target: other.id });
          },
          { least: 0 },
        ),
      ],
    ),
  );
}

/** @param {Json} model */
function aura(model) {
  const fields = pieceFields(model);
  const write = (/** @type {Json | undefined} */ value) =>
    editEntry(model.id, (one) => put(one, "aura", value));
  if (!model.aura)
    return row(
      button(
        t("model.add-aura"),
        () => write({ id: "aura", range: 3, on: "friends", mods: { attack: 1 } }),
        { icon: "plus" },
      ),
    );
  return [
    grid(
      3,
      fields.text("aura.id", "ID"),
      fields.number("aura.range"),
      fields.choice("aura.on", terms(["friends", "enemies"]), "", t("model.aura-on")),
    ),
    fields.mods("aura.mods", MODS, term("mods")),
    row(button(t("model.remove-aura"), () => write(undefined), { icon: "remove" })),
  ];
}

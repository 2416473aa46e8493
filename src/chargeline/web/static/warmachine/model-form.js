// A Warmachine model's statistics, weapons, unit and place.

import { apart, flip, toward } from "../board/points.js";
import { reveal } from "../board/view.js";
import { vocabulary } from "../engine/answers.js";
import { put } from "../paths.js";
import { update } from "../state.js";
import { edit, editEntry, movePieces, remove } from "../table/editing.js";
import { bookkeeping, identity, pieceForm } from "../table/piece-form.js";
import { byName, pieces } from "../table/pieces.js";
import { partOf } from "../table/profiles.js";
import {
  button,
  chip,
  fold,
  folds,
  grid,
  hint,
  measureField,
  row,
  section,
  selectField,
  textField,
} from "../ui/controls.js";
import { labelOf } from "../ui/fields.js";
import { inchesText, joined, rounded, t, term, termed } from "../words.js";
import { abilityChoices } from "./abilities.js";
import { models, radius } from "./space.js";

/** The points that each type of model has. @type {Record<string, string[]>} */
const POINTS = {
  warcaster: ["focus", "max-focus", "ctrl"],
  warlock: ["fury", "max-fury", "ctrl"],
  warjack: ["focus"],
  monstrosity: ["focus"],
  warbeast: ["fury", "max-fury"],
};

/** @param {State} state @param {Model} model */
export function modelForm(state, model) {
  const known = vocabulary(state, "warmachine");
  const form = pieceForm(state, model, abilityChoices(state, known?.fields.models ?? []));
  const type = model.type ?? (model.unit ? "trooper" : "solo");
  form.skip("type", "unmodelled", ...(model.grid ? ["boxes"] : []));
  return [
    identity(state, model, form),
    grid(5, form.take("spd", "mat", "def", "arm", "boxes")),
    grid(
      3,
      selectField(labelOf({ key: "type" }), type, termed(known?.types), (to) =>
        retype(state, model, to),
      ),
      form.take("base", "unit", ...(POINTS[type] ?? [])),
    ),
    model.unmodelled?.length
      ? hint(t("model.unmodelled", { abilities: joined(model.unmodelled) }))
      : null,
    model.unit && unitTools(state, model, model.unit),
    form.take("weapons"),
    model.at && place(state, model),
    folds(
      form.take("guns", "spells", "rules", "effects", "status"),
      fold(t("model.more"), "", hint(t("model.grid-hint")), form.rest()),
      bookkeeping(state, model),
    ),
  ];
}

/** Focus becomes fury, or fury focus, when the model's new type has the other. @param {State} state @param {Model} model @param {string} type */
function retype(state, model, type) {
  const most = model["max-focus"] || model["max-fury"] || model.focus || model.fury;
  const [pool] = POINTS[type] ?? [];
  editEntry(state, model.id, (/** @type {ModelEntry} */ one) => {
    put(one, ["type"], type);
    if (!pool || !most || POINTS[model.type ?? ""]?.[0] === pool) return;
    for (const key of ["focus", "max-focus", "fury", "max-fury"]) put(one, [key], undefined);
    // A warbeast gains fury as it is forced, and every other model spends what it holds.
    for (const key of POINTS[type])
      if (key !== "ctrl" && !(type === "warbeast" && key === "fury")) put(one, [key], most);
  });
}

/** @param {State} state @param {Model} model @param {string} unit */
function unitTools(state, model, unit) {
  const troopers = pieces(state)
    .filter((one) => one.unit === unit)
    .map(({ id }) => id);
  /** @param {(one: ModelEntry, i: number, draft: Position) => unknown} edits */
  const each = (edits) =>
    edit(state, (draft) =>
      draft.models?.filter((one) => one.unit === unit).forEach((one, i) => edits(one, i, draft)),
    );
  const copy = () =>
    each((one, _, draft) => {
      const pattern = partOf(draft.models?.find(({ id }) => id === model.id) ?? {});
      for (const key of Object.keys(partOf(one))) put(one, [key], undefined);
      Object.assign(one, pattern);
    });
  return section(
    t("unit.whole", { count: troopers.length }),
    textField(
      t("unit.name"),
      model.name?.replace(/\s*[\d-]+$/, ""),
      (name) => each((one, i) => put(one, ["name"], name && `${name} ${i + 1}`)),
      { placeholder: unit },
    ),
    row(
      chip(t("unit.together"), state.together, (together) => update(state, { together })),
      button(t("model.to-unit"), copy, { icon: "copy" }),
      button(t("unit.delete"), () => remove(state, troopers), { icon: "remove" }),
    ),
  );
}

/** @param {State} state @param {Model} model */
function place(state, model) {
  /** @param {Model} other */
  const gap = (other) => apart(model.at, other.at) - radius(model) - radius(other);
  const others = models(state)
    .filter(({ id }) => id !== model.id)
    .sort(
      (a, b) => Number(a.side === model.side) - Number(b.side === model.side) || gap(a) - gap(b),
    );
  const other = others.find(({ id }) => id === state.target) ?? others[0];
  /** Slide it along the line of centres. Eight places keep the gap exact, to the referee's millionth of an inch. @param {number} inches */
  function setGap(inches) {
    const [x, y] = toward(other.at, model.at, inches + radius(model) + radius(other));
    movePieces(state, { [model.id]: [rounded(x, 8), rounded(y, 8)] });
    reveal(state.view, flip([x, y]));
    update(state, { target: other.id });
  }
  const error = model["x-error"];
  return section(
    term("at"),
    grid(
      4,
      ["X", "Y"].map((axis, i) =>
        measureField(axis, rounded(model.at[i], 3), (value) =>
          movePieces(state, { [model.id]: /** @type {Point} */ (model.at.with(i, value)) }),
        ),
      ),
      other && [
        selectField(t("model.gap-to"), other.id, byName(others), (target) =>
          update(state, { target }),
        ),
        measureField(t("model.gap"), rounded(gap(other), 3), setGap, { least: 0 }),
      ],
    ),
    error && hint(t("photo.error", { inches: inchesText(error) })),
  );
}

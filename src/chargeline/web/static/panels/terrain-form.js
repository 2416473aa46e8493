// A piece of Warmachine terrain: its kind, and its shape in numbers.

import { editEntry } from "../table/arrange.js";
import { grid, hint, measureField, textField } from "../ui/controls.js";
import { t, vocabulary } from "../words.js";
import { pieceFields, terms } from "./fields.js";

/** @param {Json} terrain */
export function terrainForm(terrain) {
  const fields = pieceFields(terrain);
  return [
    grid(
      2,
      fields.text("name", t("name"), { placeholder: terrain.id }),
      fields.choice("kind", terms(vocabulary("warmachine")?.terrain), "", t("terrain.kind")),
      (terrain.kind === "obstruction" || terrain.height) &&
        fields.number("height", undefined, { placeholder: "∞" }),
    ),
    shape(terrain),
    hint(t(terrain.polygon ? "terrain.hint-polygon" : "terrain.hint")),
  ];
}

/** @param {Json} terrain */
function shape({ id, polygon, rect, circle }) {
  /** @type {(label: string, value: number, write: (shape: Json, value: number) => unknown, least?: number) => VNode} */
  const measure = (label, value, write, least) =>
    measureField(
      label,
      value,
      (typed) => editEntry(id, (one) => write(one.rect ?? one.circle, typed)),
      { least, signed: least === undefined },
    );
  if (polygon) {
    return textField(
      t("terrain.corners"),
      polygon.map((/** @type {Point} */ corner) => corner.join(",")).join("  "),
      (text) => {
        const numbers = (text.normalize("NFKC").match(/-?\d*\.?\d+/g) ?? []).map(Number);
        const corners = numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));
        if (numbers.length >= 6 && numbers.length % 2 === 0)
          editEntry(id, (one) => (one.polygon = corners));
      },
    );
  }
  return grid(
    3,
    ["X", "Y"].map((axis, i) =>
      measure(axis, (rect ?? circle).at[i], (one, value) => (one.at[i] = value)),
    ),
    circle
      ? measure(
          t("terrain.diameter"),
          circle.diameter,
          (one, value) => (one.diameter = value),
          0.01,
        )
      : [
          measure(t("terrain.angle"), rect.angle ?? 0, (one, value) => (one.angle = value)),
          [t("width"), t("depth")].map((side, i) =>
            measure(side, rect.size[i], (one, value) => (one.size[i] = value), 0.01),
          ),
        ],
  );
}

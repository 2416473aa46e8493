// Warmachine terrain: the tools that draw it, and a piece's kind and shape in numbers.

import { vocabulary } from "../engine/answers.js";
import { dig } from "../paths.js";
import { holding, update } from "../state.js";
import { setField } from "../table/piece-form.js";
import {
  button,
  chip,
  grid,
  hint,
  measureField,
  numberField,
  row,
  section,
  segments,
  selectField,
  textField,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, term, termed } from "../words.js";
import { addReadyMade, addTerrain } from "./shape-terrain.js";

/** @type {ShapeName[]} */
const SHAPES = ["polygon", "rect", "circle"];
/** @type {Record<string, ShapeName>} */
const USUAL_SHAPES = { obstacle: "rect", obstruction: "rect", cloud: "circle", hill: "circle" };
/** What the height is taken to be when none is given. @type {Record<string, string>} */
const HEIGHTS = { obstruction: "∞", hill: "1" };

/** @param {State} state */
export function terrainTools(state) {
  const tool = holding(state, "terrain");
  /** @param {string} terrain */
  const take = (terrain, shape = USUAL_SHAPES[terrain] ?? "polygon") =>
    update(state, { tool: { kind: "terrain", terrain, shape, points: [] } });
  const kinds = vocabulary(state, "warmachine")?.terrain.map((kind) =>
    chip(
      term(kind),
      tool?.terrain === kind,
      (on) => (on ? take(kind) : update(state, { tool: null })),
      { class: `ground-chip ${kind}` },
    ),
  );
  return section(
    term("terrain"),
    h("div.chips", null, kinds),
    tool && [
      segments(
        t("shape"),
        tool.shape,
        SHAPES.map((shape) => /** @type {[ShapeName, string]} */ ([shape, t(`shape.${shape}`)])),
        (shape) => take(tool.terrain, shape),
      ),
      hint(t(`shape.hint.${tool.shape}`)),
      row(
        tool.points.length >= 3
          ? button(t("shape.finish"), () => addTerrain(state, tool), { class: "primary" })
          : button(t("shape.ready-made"), () =>
              addReadyMade(state, tool, [state.view.x, state.view.y]),
            ),
      ),
    ],
  );
}

/** @param {State} state @param {Terrain} terrain */
export function terrainForm(state, terrain) {
  const { id, kind, name, height, polygon } = terrain;
  /** @param {Path} path @returns {(value: unknown) => unknown} */
  const write =
    (...path) =>
    (value) =>
      setField(state, id, path, value);
  /** @param {string} label @param {Path} path @param {number} [least] */
  const measure = (label, path, least) =>
    measureField(label, dig(terrain, path) ?? 0, write(...path), {
      least,
      signed: least === undefined,
    });
  /** @param {string} text */
  function typeCorners(text) {
    const numbers = (text.normalize("NFKC").match(/-?\d*\.?\d+/g) ?? []).map(Number);
    if (numbers.length >= 6 && numbers.length % 2 === 0)
      write("polygon")(numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]])));
  }
  return [
    grid(
      2,
      textField(t("field.name"), name, write("name"), { placeholder: id }),
      selectField(
        t("terrain.kind"),
        kind,
        termed(vocabulary(state, "warmachine")?.terrain),
        write("kind"),
      ),
      (kind in HEIGHTS || height) &&
        numberField(term("height"), height, write("height"), { placeholder: HEIGHTS[kind] }),
    ),
    polygon
      ? textField(
          t("terrain.corners"),
          polygon.map((corner) => corner.join(",")).join("  "),
          typeCorners,
        )
      : grid(
          3,
          ["X", "Y"].map((axis, i) => measure(axis, [terrain.rect ? "rect" : "circle", "at", i])),
          terrain.rect
            ? [
                measure(t("terrain.angle"), ["rect", "angle"]),
                [t("width"), t("depth")].map((side, i) => measure(side, ["rect", "size", i], 0.01)),
              ]
            : measure(t("terrain.diameter"), ["circle", "diameter"], 0.01),
        ),
    hint(t(polygon ? "terrain.hint-polygon" : "terrain.hint")),
  ];
}

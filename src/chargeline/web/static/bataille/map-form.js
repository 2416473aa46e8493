// The map's own settings: the turn, options, the chart, its size, and how hexes are labelled.

import { refit } from "../board/view.js";
import { vocabulary } from "../engine/answers.js";
import { dig, withValue } from "../paths.js";
import { update } from "../state.js";
import { edit, setter } from "../table/editing.js";
import { change } from "../table/history.js";
import { sideChoices, sideName } from "../table/pieces.js";
import { fold, grid, hint, measureField, selectField, textField } from "../ui/controls.js";
import { Form, labelled } from "../ui/fields.js";
import { callOrExplain } from "../ui/trouble.js";
import { listed, t, term } from "../words.js";
import { chartPicker } from "./chart-picker.js";
import { chartName } from "./chart.js";

/** Each way of labelling, with the usual one first. */
const LABELLING = {
  order: ["column-row", "row-column"],
  letters: ["none", "columns", "rows"],
  top: ["flat", "pointy"],
  shifted: ["even", "odd"],
  corner: ["top-left", "top-right", "bottom-left", "bottom-right"],
  separator: ["", ".", "-"],
};

/** @param {string} topic @param {readonly string[]} values @returns {Labelled[]} */
const worded = (topic, values) => values.map((value) => [value, t(`${topic}.${value}`)]);

/** @param {State} state */
export const mapForms = (state) => [
  turnForm(state),
  fold(
    t("chart"),
    chartName(state.table.position.chart),
    chartPicker(state, {
      read: () => state.table.position.chart,
      write: (edits) => edit(state, (draft) => (draft.chart = edits(draft.chart))),
    }),
  ),
  mapForm(state),
];

/** @param {State} state @param {string} label @param {Path} path @param {Props} [props] */
const wordsField = (state, label, path, props) =>
  textField(
    label,
    [dig(state.table.position, path) ?? []].flat().join(" "),
    (text) => setter(state, path)(text ? listed(text) : undefined),
    props,
  );

/** @param {State} state */
function turnForm(state) {
  const {
    title,
    phase = "charge",
    units,
    options,
    active = units?.[0]?.side ?? "french",
  } = state.table.position;
  const known = vocabulary(state, "bataille");
  const rules = new Form(
    state,
    labelled("bataille", known?.fields.options),
    options,
    (path, value) => setter(state, ["options", ...path])(value),
  );
  return fold(
    t("turn"),
    `${sideName(active)} · ${t(`phase.${phase}`)}`,
    state.table.play.length > 0 && hint(t("turn.at-start")),
    grid(
      2,
      textField(t("title"), title, setter(state, ["title"]), { wide: true }),
      selectField(t("turn.active"), active, sideChoices(state), setter(state, ["active"])),
      selectField(
        t("phase"),
        phase,
        worded("phase", known?.phases ?? []),
        setter(state, ["phase"]),
      ),
      wordsField(state, t("turn.allies"), ["allies"], { wide: true }),
    ),
    rules.rest(2),
  );
}

/** @param {State} state */
function mapForm(state) {
  const { map = {} } = state.table.position;
  const [size, first] = [map.size ?? [40, 40], map.labels?.first ?? [1, 1]];
  const known = vocabulary(state, "bataille");
  return fold(
    t("map"),
    size.join(" × "),
    grid(
      2,
      [t("map.columns"), t("map.rows")].map((label, i) =>
        measureField(label, size[i], (count) => redraw(state, ["size"], size.with(i, count))),
      ),
      Object.entries(LABELLING).map(([key, values]) =>
        selectField(
          t(`labels.${key}`),
          dig(map.labels, [key]) ?? values[0],
          key === "separator"
            ? values.map((mark) => [mark, `05${mark}10`])
            : worded(`labels.${key}`, values),
          (value) => redraw(state, ["labels", key], value),
        ),
      ),
      [t("labels.first-column"), t("labels.first-row")].map((label, i) =>
        measureField(label, first[i], (number) =>
          redraw(state, ["labels", "first"], first.with(i, number)),
        ),
      ),
    ),
    hint(t("labels.hint")),
    known?.hexes.map((kind) => wordsField(state, term(kind), ["map", "hexes", kind])),
    known?.hexsides.map((kind) =>
      textField(
        term(kind),
        (map.hexsides?.[kind] ?? []).map((pair) => pair.join("/")).join(" "),
        (text) =>
          setter(state, ["map", "hexsides", kind])(
            text ? listed(text.normalize("NFKC")).map((pair) => pair.split("/")) : undefined,
          ),
        { placeholder: "1010/1011" },
      ),
    ),
  );
}

/** Resize or relabel the map. Everything keeps its column and row, in the record too. @param {State} state @param {Path} path @param {unknown} value */
async function redraw(state, path, value) {
  const { table } = state;
  const { size, labels } = withValue(table.position.map ?? {}, path, value);
  const answer = await callOrExplain(state, "remap", {
    scenario: table.position,
    steps: table.play,
    size,
    labels: { ...labels },
  });
  if (!answer || state.table !== table) return update(state);
  change(
    state,
    { position: /** @type {Position} */ (answer.scenario), play: answer.play, source: null },
    { waiting: null, plan: null },
  );
  refit(state.view);
}

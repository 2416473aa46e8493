// The table's or the map's own settings: size, options, the chart, and how hexes are labelled.

import { gridRequest, tableSize } from "../board/spots.js";
import { refit } from "../board/view.js";
import { callOrExplain } from "../keep/files.js";
import { app } from "../state.js";
import { change, edit, position, put, setter, table } from "../table/history.js";
import { sideName, sides } from "../table/pieces.js";
import {
  button,
  fold,
  grid,
  hint,
  measureField,
  row,
  selectField,
  textField,
} from "../ui/controls.js";
import { t, term, vocabulary } from "../words.js";
import { chartName, openChartForm } from "./chart-form.js";
import { fieldsOf, listed, terms } from "./fields.js";

/** @import { Choices } from "../ui/controls.js" */

/** Each way of labelling, with the usual one first. */
const LABELLING = {
  order: ["column-row", "row-column"],
  letters: ["none", "columns", "rows"],
  top: ["flat", "pointy"],
  shifted: ["even", "odd"],
  corner: ["top-left", "top-right", "bottom-left", "bottom-right"],
  separator: ["", ".", "-"],
};

const fields = () =>
  fieldsOf(position(), (path, value) =>
    setter(path)(Array.isArray(value) && !value.length ? undefined : value),
  );

/** @param {string} topic @param {string[]} values @returns {Choices} */
const worded = (topic, values) => values.map((value) => [value, t(`${topic}.${value}`)]);

export function tableForm() {
  const size = tableSize();
  return fold(
    t("table"),
    `${size.join(" × ")}″`,
    grid(
      2,
      fields().text("title", t("title"), { wide: true }),
      [t("width"), t("depth")].map((side, i) =>
        measureField(side, size[i], (inches) => setter("table")(size.with(i, inches)), {
          least: 1,
        }),
      ),
    ),
    fields().choice(
      "options.charge-attacks",
      worded("option.charge-attacks", ["unit", "model"]),
      "unit",
      t("option.charge-attacks"),
    ),
  );
}

export function mapForm() {
  const { map = {}, chart, active, phase } = position();
  const size = map.size ?? [40, 40];
  const first = map.labels?.first ?? [1, 1];
  const { choice, text, words } = fields();
  const own = typeof chart === "object";
  const charts = (vocabulary("bataille")?.charts ?? []).map((/** @type {string} */ name) => [
    name,
    chartName(name),
  ]);
  const acting = active ?? position().units?.[0]?.side ?? sides()[0];
  return [
    fold(
      t("turn"),
      `${sideName(acting)} · ${t(`phase.${phase ?? "charge"}`)}`,
      grid(
        2,
        text("title", t("title"), { wide: true }),
        choice(
          "active",
          sides().map((side) => [side, sideName(side)]),
          acting,
          t("turn.active"),
        ),
        choice("phase", worded("phase", ["charge", "movement"]), "charge", t("phase")),
        choice("options.guns", terms(["disordered", "eliminated"]), "disordered", t("option.guns")),
        choice(
          "options.trample",
          terms(["after-chase", "first-contact"]),
          "after-chase",
          t("option.trample"),
        ),
        words("allies", t("turn.allies"), { wide: true }),
      ),
    ),
    fold(
      t("chart"),
      own ? (chart.title ?? t("chart.own")) : chartName(chart ?? "series"),
      selectField(
        t("chart.built-in"),
        own ? "" : (chart ?? "series"),
        [...(own ? [["", t("chart.own")]] : []), ...charts],
        (name) => name && setter("chart")(name),
      ),
      row(button(t("chart.type"), openChartForm, { icon: "setup" })),
    ),
    fold(
      t("map"),
      size.join(" × "),
      grid(
        2,
        [t("map.columns"), t("map.rows")].map((label, i) =>
          measureField(label, size[i], (count) => relabel("size", size.with(i, count))),
        ),
        Object.entries(LABELLING).map(([key, values]) =>
          selectField(
            t(`labels.${key}`),
            map.labels?.[key] ?? values[0],
            key === "separator"
              ? values.map((mark) => [mark, `05${mark}10`])
              : worded(`labels.${key}`, values),
            (value) => relabel(`labels.${key}`, value),
          ),
        ),
        [t("labels.first-column"), t("labels.first-row")].map((label, i) =>
          measureField(label, first[i], (number) => relabel("labels.first", first.with(i, number))),
        ),
      ),
      hint(t("labels.hint")),
      vocabulary("bataille")?.hexes.map((/** @type {string} */ kind) => words(`map.hexes.${kind}`)),
      vocabulary("bataille")?.hexsides.map(hexsideField),
    ),
  ];
}

/** @param {string} kind */
function hexsideField(kind) {
  const typed = (position().map?.hexsides?.[kind] ?? [])
    .map((/** @type {string[]} */ pair) => pair.join("/"))
    .join(" ");
  const write = (/** @type {string} */ text) =>
    edit((draft) =>
      put(
        draft,
        `map.hexsides.${kind}`,
        text ? listed(text.normalize("NFKC")).map((pair) => pair.split("/")) : undefined,
      ),
    );
  return textField(term(kind), typed, write, { placeholder: "1010/1011" });
}

/** Change how the map is labelled. Everything keeps its column and row, under its new label. @param {string} path @param {unknown} value */
async function relabel(path, value) {
  const before = table();
  const draft = structuredClone(before.position);
  put(draft, `map.${path}`, value);
  const now = await callOrExplain("grid", gridRequest(draft.map));
  const was =
    now && (path === "size" ? now : await callOrExplain("grid", gridRequest(before.position.map)));
  if (!now || !was || table() !== before) return;
  const labels = new Map(
    was.hexes.map((/** @type {string[]} */ [label], /** @type {number} */ i) => [
      label,
      now.hexes[i][0],
    ]),
  );
  /** @type {(hexes: any) => any} */
  const renamed = (hexes) =>
    Array.isArray(hexes) ? hexes.map(renamed) : (labels.get(hexes) ?? hexes);
  // A map turned to pointy tops has its hexsides one hour on.
  const hours = Number(now.top === "pointy") - Number(was.top === "pointy");
  for (const piece of [...(draft.units ?? []), ...(draft.leaders ?? [])]) {
    if (piece.at) piece.at = renamed(piece.at);
    if (piece.facing) piece.facing = ((piece.facing + hours + 11) % 12) + 1;
  }
  for (const painted of [draft.map.hexes, draft.map.hexsides])
    for (const kind in painted) painted[kind] = renamed(painted[kind]);
  const play = before.play.map((step) =>
    /^(move|march|retreat|retire|pursue|form) /.test(step)
      ? step.replace(/[^ /]+/g, renamed)
      : step,
  );
  change({ position: draft, play, source: null }, app.shown);
  refit();
}

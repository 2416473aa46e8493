// The form for a printed La Bataille chart. It shows what was typed even when that cannot be read,
// with the cell at fault marked.

import { fresh, lastGood, question, vocabulary } from "../engine/answers.js";
import { dig } from "../paths.js";
import { update } from "../state.js";
import {
  bullets,
  fold,
  folds,
  form,
  formField,
  grid,
  hint,
  input,
  selectField,
  submit,
  textField,
  thinking,
  typedNumber,
} from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { trouble } from "../ui/trouble.js";
import { listed, t, term, termed } from "../words.js";
import { ChartEditor, baseOf, builtInName, chartQuestion, nationsOf } from "./chart.js";

/** @import { Holder } from "./chart.js" */

const DISTANCES = ["4", "3", "2", "1"];
const TABLES = ["square", "stand", "recall", "fire", "melee", "terrain"];

/** @param {State} state @param {Holder} holder */
export function openChartForm(state, holder) {
  const editor = new ChartEditor(state, holder);
  const questions = () => [
    chartQuestion(holder.read()),
    question("chart", { chart: holder.read() }),
  ];
  openDialog(state, t("chart.type"), () => body(editor), { wide: true, questions });
}

/** Rolls, with or without spaces between them. @param {string} text */
const rolls = (text) => text.normalize("NFKC").match(/\d\d?/g)?.map(Number);

/** @param {ChartEditor} editor @param {string} label @param {Path} path */
function numberCell(editor, label, path) {
  return textField(
    label,
    editor.shown(path),
    (text) => editor.write(path, typedNumber(text)),
    editor.marks(path),
  );
}

/** @param {ChartEditor} editor @param {Path} path @param {Props} props */
function rollsCell(editor, path, props) {
  const value = [editor.shown(path) ?? []].flat().join(" ");
  return input(value, (text) => editor.write(path, rolls(text)), {
    inputmode: "numeric",
    ...editor.marks(path),
    ...props,
  });
}

/** @param {ChartEditor} editor */
function body(editor) {
  const { state } = editor;
  const [chart, answer, known] = [
    editor.holder.read(),
    fresh(state, "chart"),
    vocabulary(state, "bataille"),
  ];
  if (!known || !lastGood(state, "chart", "base"))
    return answer && !answer.ok ? trouble(state, answer) : thinking();
  const nations = nationsOf(state, chart);
  editor.nation ||= nations[0] ?? "french";
  /** @param {string} name */
  const choose = (name) => {
    editor.nation = name.toLowerCase().replaceAll(" ", "-");
    update(state);
  };
  return [
    hint(t("chart.hint")),
    h(
      "div.pinned",
      null,
      answer &&
        (answer.ok
          ? answer.slips.length > 0 && h("div.trouble", null, bullets(answer.slips))
          : trouble(state, answer)),
    ),
    grid(
      2,
      textField(t("title"), dig(chart, ["title"]), (title) => editor.write(["title"], title)),
      selectField(
        t("chart.extends"),
        baseOf(chart),
        known.charts.map((name) => [name, builtInName(name)]),
        (name) => editor.write(["extends"], name),
      ),
      selectField(
        t("field.nation"),
        editor.nation,
        termed([...new Set([...nations, editor.nation])]),
        choose,
      ),
      form(({ name }) => choose(name), formField("name", t("chart.new-nation")), submit(t("add"))),
    ),
    squareRows(editor),
    folds(
      modifiers(editor, "square", known),
      modifiers(editor, "stand", known),
      recall(editor),
      movement(editor),
      fire(editor),
      melee(editor),
      sources(editor, known),
    ),
  ];
}

/** @param {ChartEditor} editor */
function squareRows(editor) {
  const rows = ["column", "line", "any"].map((key) => {
    const formation = key === "any" ? t("chart.any") : term(key);
    const cells = DISTANCES.map((distance) =>
      h(
        "td",
        null,
        rollsCell(editor, ["square", "rows", editor.nation, key, distance], {
          "aria-label": t("chart.cell", { formation, distance }),
        }),
      ),
    );
    return h("tr", null, h("th", { scope: "row" }, formation), cells);
  });
  const heads = DISTANCES.map((distance) =>
    h("th", { scope: "col" }, t("chart.hexes", { distance })),
  );
  return h(
    "table.chart-table",
    null,
    h("caption", null, t("chart.square-hint")),
    h("tr", null, h("td"), heads),
    rows,
  );
}

/** @param {ChartEditor} editor @param {string} table @param {Answers["vocabulary"]["bataille"]} known */
function modifiers(editor, table, { conditions }) {
  /** @param {Path} path */
  const fields = (path) => [
    grid(
      4,
      conditions.map((name) =>
        numberCell(editor, name === "always" ? t("chart.always") : term(name), [...path, name]),
      ),
    ),
    tags(editor, path),
  ];
  return fold(
    t(`chart.${table}-modifiers`),
    "",
    fields([table, "modifiers"]),
    h("h3", null, t("chart.for-nation", { nation: term(editor.nation) })),
    fields([table, "nations", editor.nation]),
  );
}

/** @param {ChartEditor} editor @param {Path} path */
function tags(editor, path) {
  const source = path[2] === editor.nation ? editor.entry(...path.slice(0, 2)) : path;
  return [
    grid(
      4,
      editor
        .keys([...source, "tags"])
        .map((tag) => numberCell(editor, term(tag), [...path, "tags", tag])),
    ),
    form(
      ({ tag, value }) => editor.write([...path, "tags", tag.toLowerCase()], typedNumber(value)),
      formField("tag", t("chart.new-tag")),
      formField("value", t("chart.value")),
      submit(t("add")),
    ),
  ];
}

/** @param {ChartEditor} editor */
function recall(editor) {
  const path = ["recall", "rows", editor.nation];
  const weights = ["light", "heavy", "any"].map((weight) =>
    numberCell(editor, weight === "any" ? t("chart.any") : term(weight), [...path, weight]),
  );
  return fold(
    term("recall"),
    term(editor.nation),
    hint(t("chart.recall-hint")),
    grid(3, weights),
    tags(editor, path),
  );
}

/** @param {ChartEditor} editor */
function movement(editor) {
  const crossings = ["stream", "slope"].map((kind) =>
    numberCell(editor, term(kind), ["terrain", kind]),
  );
  return fold(
    t("chart.movement"),
    "",
    grid(3, numberCell(editor, t("chart.charge-mp"), ["charge-mp"]), crossings),
  );
}

/** @param {ChartEditor} editor */
function fire(editor) {
  const columns = editor
    .keys(["fire", "columns"])
    .map((ratio) =>
      h(
        "label.field",
        { key: ratio },
        h("span", null, ratio),
        rollsCell(editor, ["fire", "columns", ratio], {}),
      ),
    );
  return fold(term("fire"), "", hint(t("chart.fire-hint")), grid(2, columns));
}

/** @param {ChartEditor} editor */
function melee(editor) {
  const ratios = [editor.read(["melee", "columns"]) ?? []].flat().map(String);
  const rows = editor.keys(["melee", "rows"]).map((roll) => {
    const path = ["melee", "rows", roll];
    const results = [editor.read(path) ?? []].flat().join(" ").split(/\s+/).filter(Boolean);
    const cells = Array.from(
      { length: Math.max(ratios.length, results.length) },
      (_, i) => results[i] ?? "",
    );
    // A whole row may be typed or pasted into its first cell. An empty cell among the ratios is no effect.
    /** @type {(i: number, text: string) => string} */
    const retyped = (i, text) =>
      !i && listed(text).length > 1
        ? text
        : cells
            .with(i, text)
            .map((cell, n) => cell || (n < ratios.length ? "-" : ""))
            .join(" ")
            .trim();
    const inputs = cells.map((cell, i) =>
      h(
        "td",
        null,
        input(cell, (text) => editor.write(path, retyped(i, text)), {
          "aria-label": `${roll}, ${ratios[i] ?? "?"}`,
          ...editor.marks([...path, i]),
        }),
      ),
    );
    return h("tr", { key: roll }, h("th", { scope: "row" }, roll), inputs);
  });
  return fold(
    term("melee"),
    "",
    textField(
      t("chart.ratios"),
      ratios.join(" "),
      (text) => editor.write(["melee", "columns"], text ? listed(text) : undefined),
      editor.marks(["melee", "columns"]),
    ),
    hint(t("chart.melee-hint")),
    h(
      "div.scrolls",
      null,
      h(
        "table.chart-table.melee",
        null,
        h(
          "tr",
          null,
          h("td"),
          ratios.map((ratio) => h("th", { scope: "col" }, ratio)),
        ),
        rows,
      ),
    ),
  );
}

/** @param {ChartEditor} editor @param {Answers["vocabulary"]["bataille"]} known */
function sources(editor, { confidences }) {
  const whole = lastGood(editor.state, "chart")?.chart;
  const fields = TABLES.map((table) => [
    textField(
      table === "terrain" ? t("chart.movement") : term(table),
      dig(whole, [table, "source"]),
      (source) => editor.write([table, "source"], source),
    ),
    h(
      "div",
      { key: table },
      selectField(
        t("chart.confidence"),
        dig(whole, [table, "confidence"]) ?? "",
        [["", t("none")], ...termed(confidences)],
        (value) => editor.write([table, "confidence"], value),
      ),
    ),
  ]);
  return fold(t("chart.sources"), "", grid(2, fields));
}

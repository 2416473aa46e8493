// Typing in a printed La Bataille chart. What is typed is kept as changes to a built-in one.

import { want } from "../answers.js";
import { update } from "../state.js";
import { edit, position, put } from "../table/history.js";
import {
  fold,
  form,
  formField,
  grid,
  hint,
  numberField,
  selectField,
  submit,
  textField,
  thinking,
  typedNumber,
} from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { capital, t, term, vocabulary } from "../words.js";
import { trouble } from "./faults.js";
import { listed, terms } from "./fields.js";

const DISTANCES = ["4", "3", "2", "1"];

/** @param {string} name */
export const chartName = (name) =>
  name === "series" ? t("chart.series") : name.split("-").map(capital).join("-");

/** The last chart that could be read, so that the form stays up while a typing slip is mended. @type {Json | null} */
let whole = null;
let nation = "";

/** @param {unknown} chart */
function inFull(chart) {
  const { answer } = want("chart", "chart", { chart });
  if (answer?.ok) whole = answer.chart;
  return answer;
}

/** The nations that a chart has rows for. @param {unknown} chart */
export function nationsOf(chart) {
  inFull(chart);
  return [
    ...new Set([
      ...Object.keys(whole?.square?.rows ?? {}),
      ...Object.keys(whole?.recall?.rows ?? {}),
    ]),
  ];
}

/** @param {any} chart @param {string[]} path */
const dig = (chart, path) =>
  path.reduce((inner, key) => (inner && typeof inner === "object" ? inner[key] : undefined), chart);

/** What was typed, or else what is inherited. @param {string[]} path */
const read = (...path) => dig(position().chart, path) ?? dig(whole, path);

/** A nation's entry, following it if it is the name of another's. @param {string[]} table */
function entryOf(...table) {
  let found = dig(whole, [...table, nation]);
  for (let hops = 0; typeof found === "string" && hops < 9; hops += 1)
    found = dig(whole, [...table, found]);
  return typeof found === "number" ? { any: found } : (found ?? {});
}

/** @param {string[]} path @param {unknown} value */
function write(path, value) {
  edit((draft) => {
    if (typeof draft.chart !== "object") draft.chart = { extends: draft.chart ?? "series" };
    // A nation that shared another's entry starts its own from a copy.
    const table = path.slice(0, 2);
    if (path[2] === nation && ["string", "number"].includes(typeof read(...table, nation)))
      put(draft.chart, [...table, nation], structuredClone(entryOf(...table)));
    put(draft.chart, path, value);
  });
}

/** @param {string} label @param {string[]} path @param {unknown} [shared] */
function number(label, path, shared) {
  return numberField(label, read(...path) ?? shared, (value) => write(path, value), {
    signed: true,
  });
}

/** Rolls, with or without spaces between them. @param {string} text */
const rolls = (text) => text.normalize("NFKC").match(/\d\d?/g)?.map(Number);

export function openChartForm() {
  openDialog(() => t("chart.type"), body, { wide: true });
}

function body() {
  const { chart } = position();
  const answer = inFull(chart);
  if (!whole) return answer ? trouble(answer) : thinking();
  const known = vocabulary("bataille") ?? {};
  const nations = nationsOf(chart);
  nation ||= nations[0] ?? "french";
  const choose = (/** @type {string} */ name) => {
    nation = name.trim().toLowerCase().replaceAll(" ", "-");
    update();
  };
  return [
    hint(t("chart.hint")),
    answer && !answer.ok && trouble(answer),
    grid(
      2,
      textField(t("title"), chart?.title, (title) => write(["title"], title)),
      selectField(
        t("chart.extends"),
        typeof chart === "object" ? (chart.extends ?? "series") : (chart ?? "series"),
        known.charts.map((/** @type {string} */ name) => [name, chartName(name)]),
        (name) => write(["extends"], name),
      ),
    ),
    grid(
      2,
      selectField(t("unit.nation"), nation, terms([...new Set([...nations, nation])]), choose),
      form(
        ({ name }, sent) => {
          choose(name);
          sent.reset();
        },
        formField("name", t("chart.new-nation"), { required: true }),
        submit(t("chart.add")),
      ),
    ),
    squareRows(),
    h(
      "div.folds",
      null,
      ["square", "stand"].map((table) =>
        fold(
          t(`chart.${table}-modifiers`),
          "",
          modifiers([table, "modifiers"], read(table, "modifiers") ?? {}, known),
          h("h3", null, t("chart.for-nation", { nation: term(nation) })),
          modifiers([table, "nations", nation], entryOf(table, "nations"), known),
        ),
      ),
      fold(
        term("recall"),
        term(nation),
        hint(t("chart.recall-hint")),
        grid(
          3,
          ["light", "heavy", "any"].map((weight) =>
            number(
              weight === "any" ? t("chart.any") : term(weight),
              ["recall", "rows", nation, weight],
              entryOf("recall", "rows")[weight],
            ),
          ),
        ),
        tagged(["recall", "rows", nation], entryOf("recall", "rows")),
      ),
      fold(
        t("chart.movement"),
        "",
        grid(
          3,
          number(t("chart.charge-mp"), ["charge-mp"]),
          known.hexsides.map((/** @type {string} */ kind) => number(term(kind), ["terrain", kind])),
        ),
      ),
      fold(
        term("fire"),
        "",
        hint(t("chart.fire-hint")),
        grid(
          2,
          Object.keys(whole.fire.columns).map((ratio) =>
            textField(
              ratio,
              read("fire", "columns", ratio).join(" "),
              (text) => write(["fire", "columns", ratio], rolls(text)),
              { inputmode: "numeric" },
            ),
          ),
        ),
      ),
      fold(
        term("melee"),
        "",
        h(
          "div.melee-rows",
          null,
          textField(t("chart.ratios"), read("melee", "columns").join(" "), (text) =>
            write(["melee", "columns"], text ? listed(text) : undefined),
          ),
          Object.keys(whole.melee.rows).map((roll) =>
            textField(roll, [read("melee", "rows", roll)].flat().join(" "), (text) =>
              write(["melee", "rows", roll], text),
            ),
          ),
        ),
      ),
      fold(
        t("chart.sources"),
        "",
        ["square", "stand", "recall", "fire", "melee", "terrain"].map((table) =>
          grid(
            2,
            textField(
              table === "terrain" ? t("chart.movement") : term(table),
              read(table, "source"),
              (source) => write([table, "source"], source),
            ),
            selectField(
              t("chart.confidence"),
              read(table, "confidence") ?? "",
              [["", t("none")], ...terms(known.confidences)],
              (value) => write([table, "confidence"], value),
            ),
          ),
        ),
      ),
    ),
  ];
}

function squareRows() {
  const shared = entryOf("square", "rows");
  const cell = (/** @type {string} */ formation, /** @type {string} */ distance) => {
    const path = ["square", "rows", nation, formation, distance];
    const value = (read(...path) ?? shared[formation]?.[distance])?.join(" ");
    const label = t("chart.cell", {
      formation: formation === "any" ? t("chart.any") : term(formation),
      distance,
    });
    return h(
      "td",
      null,
      h("input", {
        value,
        inputmode: "numeric",
        "aria-label": label,
        onchange: (/** @type {any} */ event) => write(path, rolls(event.target.value)),
      }),
    );
  };
  return [
    h(
      "table.square-chart",
      null,
      h("caption", null, t("chart.square-hint")),
      h(
        "tr",
        null,
        h("td"),
        DISTANCES.map((distance) => h("th", { scope: "col" }, t("chart.hexes", { distance }))),
      ),
      ["column", "line", "any"].map((formation) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, formation === "any" ? t("chart.any") : term(formation)),
          DISTANCES.map((distance) => cell(formation, distance)),
        ),
      ),
    ),
  ];
}

/** @param {string[]} path @param {Json} shared @param {Json} known */
function modifiers(path, shared, known) {
  return [
    grid(
      4,
      known.conditions.map((/** @type {string} */ name) =>
        number(name === "always" ? t("chart.always") : term(name), [...path, name], shared[name]),
      ),
    ),
    tagged(path, shared),
  ];
}

/** @param {string[]} path @param {Json} shared */
function tagged(path, shared) {
  const add = (/** @type {Json} */ { tag, value }, /** @type {HTMLFormElement} */ sent) => {
    write([...path, "tags", tag.trim().toLowerCase()], typedNumber(value));
    sent.reset();
  };
  return [
    grid(
      4,
      Object.keys(shared.tags ?? {}).map((tag) =>
        number(term(tag), [...path, "tags", tag], shared.tags[tag]),
      ),
    ),
    form(
      add,
      formField("tag", t("chart.new-tag"), { required: true }),
      formField("value", t("chart.value"), { required: true }),
      submit(t("chart.add")),
    ),
  ];
}

// Typing in a printed La Bataille chart. What is typed is kept as changes to a built-in one.

import { fresh, lastGood, question, vocabulary } from "../engine/answers.js";
import { save, savedOf, putInBin } from "../keep/shelf.js";
import { dig, put, same } from "../paths.js";
import { update } from "../state.js";
import {
  bullets,
  button,
  fold,
  folds,
  form,
  formField,
  grid,
  hint,
  iconButton,
  input,
  itemRow,
  row,
  selectField,
  submit,
  textField,
  thinking,
  typedNumber,
} from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { trouble } from "../ui/trouble.js";
import { capital, listed, t, term, termed } from "../words.js";

/** @typedef {{read: () => Chart | undefined, write: (edits: (chart: Chart | undefined) => Chart) => unknown}} Holder A table's chart, or the quick form's. */

const DISTANCES = ["4", "3", "2", "1"];
const TAKEN_OUT = "none";
const TABLES = ["square", "stand", "recall", "fire", "melee", "terrain"];

/** @param {string} name */
const builtInName = (name) =>
  name === "series" ? t("chart.series") : name.split("-").map(capital).join("-");

/** @param {Chart | undefined} chart */
export const chartName = (chart) =>
  typeof chart === "object"
    ? String(chart.title ?? t("chart.own"))
    : builtInName(chart ?? "series");

/** The built-in chart that this one is, or starts from. @param {Chart | undefined} chart */
const baseOf = (chart) =>
  typeof chart === "object" ? String(chart.extends ?? "series") : (chart ?? "series");

/** @param {Chart | undefined} chart */
export const chartQuestion = (chart) => question("chart", { chart: baseOf(chart) }, "base");

/** @param {State} state @param {Chart | undefined} chart @param {Path} path What was typed there, or else what is inherited. */
function figure(state, chart, path) {
  const own = dig(chart, path);
  return own === TAKEN_OUT
    ? undefined
    : (own ?? dig(lastGood(state, "chart", "base")?.chart, path));
}

/** @param {State} state @param {Chart | undefined} chart @param {Path} path */
const keysAt = (state, chart, path) => [
  ...new Set(
    [lastGood(state, "chart", "base")?.chart, chart].flatMap((one) => {
      const found = dig(one, path);
      return found && typeof found === "object" ? Object.keys(found) : [];
    }),
  ),
];

/** The nations that a chart has rows for. @param {State} state @param {Chart | undefined} chart */
export const nationsOf = (state, chart) => [
  ...new Set(["square", "recall"].flatMap((table) => keysAt(state, chart, [table, "rows"]))),
];

/** A built-in chart, one that the player has kept, or a form for his own. @param {State} state @param {Holder} holder */
export function chartPicker(state, holder) {
  const chart = holder.read();
  const kept = savedOf(state, "chart", "bataille");
  const builtIn = vocabulary(state, "bataille")?.charts ?? [];
  const keep = () =>
    typeof chart === "object" &&
    !kept.some(({ data }) => same(data, chart)) &&
    save(state, { kind: "chart", game: "bataille", name: chartName(chart), data: chart });
  /** A typed chart is kept before another takes its place. @param {Chart} next */
  function choose(next) {
    keep();
    holder.write(() => next);
  }
  /** @type {Labelled[]} */
  const choices = [
    ...(typeof chart === "object" ? [/** @type {Labelled} */ (["", chartName(chart)])] : []),
    ...builtIn.map((name) => /** @type {Labelled} */ ([name, builtInName(name)])),
  ];
  return [
    row(
      selectField(
        t("chart"),
        typeof chart === "object" ? "" : baseOf(chart),
        choices,
        (name) => name && choose(name),
      ),
      button(t("chart.type"), () => openChartForm(state, holder), { icon: "setup" }),
    ),
    typeof chart === "object" &&
      !kept.some(({ data }) => same(data, chart)) &&
      row(button(t("chart.keep"), keep, { class: "link" })),
    h(
      "div.items",
      null,
      kept.map((one) =>
        itemRow(
          one.id,
          h("span.name", null, one.name),
          () => choose(one.data),
          iconButton("remove", t("shelf.delete", { title: one.name }), () =>
            putInBin(state, one, one.name),
          ),
        ),
      ),
    ),
  ];
}

/** @param {State} state @param {Holder} holder */
function openChartForm(state, holder) {
  const sheet = new Sheet(state, holder);
  const questions = () => [
    chartQuestion(holder.read()),
    question("chart", { chart: holder.read() }),
  ];
  openDialog(state, t("chart.type"), () => sheet.body(), { wide: true, questions });
}

/** Rolls, with or without spaces between them. @param {string} text */
const rolls = (text) => text.normalize("NFKC").match(/\d\d?/g)?.map(Number);

/** The form. It shows what was typed even when that cannot be read, with the cell at fault marked. */
class Sheet {
  /** @param {State} state @param {Holder} holder */
  constructor(state, holder) {
    this.state = state;
    this.holder = holder;
    this.nation = "";
  }

  /** The path of this nation's entry in a table, following it if it is the name of another's. @param {Path} table */
  entry(...table) {
    let path = [...table, this.nation];
    for (let hops = 0; typeof this.read(path) === "string" && hops < 9; hops += 1)
      path = [...table, String(this.read(path))];
    return path;
  }

  /** @param {Path} path */
  read(path) {
    return figure(this.state, this.holder.read(), path);
  }

  /** What a cell shows. A nation's may be another nation's, or one figure for any weight. @param {Path} path */
  shown(path) {
    if (path[2] !== this.nation) return this.read(path);
    const entry = this.entry(...path.slice(0, 2));
    return typeof this.read(entry) === "number" && path[3] === "any"
      ? this.read(entry)
      : this.read([...entry, ...path.slice(3)]);
  }

  /** A blank takes an inherited figure out. @param {Path} path @param {unknown} value */
  write(path, value) {
    const entry =
      path[2] === this.nation &&
      typeof this.read(path.slice(0, 3)) !== "object" &&
      this.read(this.entry(...path.slice(0, 2)));
    const inherited =
      path.length > 2 &&
      this.shown(path) !== undefined &&
      (entry || dig(lastGood(this.state, "chart", "base")?.chart, path) !== undefined);
    this.holder.write((chart) => {
      const own = typeof chart === "object" ? structuredClone(chart) : { extends: baseOf(chart) };
      // A nation that shared another's entry starts its own from a copy.
      if (entry)
        put(
          own,
          path.slice(0, 3),
          typeof entry === "number" ? { any: entry } : structuredClone(entry),
        );
      put(own, path, value ?? (inherited && !entry ? TAKEN_OUT : undefined));
      return own;
    });
  }

  /** @param {Path} path */
  marks(path) {
    const answer = fresh(this.state, "chart");
    const dotted = ["chart", ...path].join(".");
    const faults = (answer?.ok ? answer.slips : answer?.errors) ?? [];
    const at = faults.map((fault) => (fault.path ?? "").replace(/\[(\d+)\]/g, ".$1"));
    return {
      "aria-invalid": at.some(
        (place) =>
          `${place}.`.startsWith(`${dotted}.`) ||
          (place.includes("melee.rows.") && dotted.startsWith(`${place}.`)),
      ),
    };
  }

  /** @param {string} label @param {Path} path */
  number(label, path) {
    return textField(
      label,
      this.shown(path),
      (text) => this.write(path, typedNumber(text)),
      this.marks(path),
    );
  }

  /** @param {Path} path @param {Props} props */
  rollsInput(path, props) {
    const value = [this.shown(path) ?? []].flat().join(" ");
    return input(value, (text) => this.write(path, rolls(text)), {
      inputmode: "numeric",
      ...this.marks(path),
      ...props,
    });
  }

  body() {
    const { state } = this;
    const [chart, answer, known] = [
      this.holder.read(),
      fresh(state, "chart"),
      vocabulary(state, "bataille"),
    ];
    if (!known || !lastGood(state, "chart", "base"))
      return answer && !answer.ok ? trouble(state, answer) : thinking();
    const nations = nationsOf(state, chart);
    this.nation ||= nations[0] ?? "french";
    /** @param {string} name */
    const choose = (name) => {
      this.nation = name.toLowerCase().replaceAll(" ", "-");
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
        textField(t("title"), dig(chart, ["title"]), (title) => this.write(["title"], title)),
        selectField(
          t("chart.extends"),
          baseOf(chart),
          known.charts.map((name) => [name, builtInName(name)]),
          (name) => this.write(["extends"], name),
        ),
        selectField(
          t("field.nation"),
          this.nation,
          termed([...new Set([...nations, this.nation])]),
          choose,
        ),
        form(
          ({ name }) => choose(name),
          formField("name", t("chart.new-nation")),
          submit(t("add")),
        ),
      ),
      this.squareRows(),
      folds(
        this.modifiers("square", known),
        this.modifiers("stand", known),
        this.recall(),
        this.movement(),
        this.fire(),
        this.melee(),
        this.sources(known),
      ),
    ];
  }

  squareRows() {
    const rows = ["column", "line", "any"].map((key) => {
      const formation = key === "any" ? t("chart.any") : term(key);
      const cells = DISTANCES.map((distance) =>
        h(
          "td",
          null,
          this.rollsInput(["square", "rows", this.nation, key, distance], {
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

  /** @param {string} table @param {Answers["vocabulary"]["bataille"]} known */
  modifiers(table, { conditions }) {
    /** @param {Path} path */
    const fields = (path) => [
      grid(
        4,
        conditions.map((name) =>
          this.number(name === "always" ? t("chart.always") : term(name), [...path, name]),
        ),
      ),
      this.tags(path),
    ];
    return fold(
      t(`chart.${table}-modifiers`),
      "",
      fields([table, "modifiers"]),
      h("h3", null, t("chart.for-nation", { nation: term(this.nation) })),
      fields([table, "nations", this.nation]),
    );
  }

  /** @param {Path} path */
  tags(path) {
    const source = path[2] === this.nation ? this.entry(...path.slice(0, 2)) : path;
    return [
      grid(
        4,
        keysAt(this.state, this.holder.read(), [...source, "tags"]).map((tag) =>
          this.number(term(tag), [...path, "tags", tag]),
        ),
      ),
      form(
        ({ tag, value }) => this.write([...path, "tags", tag.toLowerCase()], typedNumber(value)),
        formField("tag", t("chart.new-tag")),
        formField("value", t("chart.value")),
        submit(t("add")),
      ),
    ];
  }

  recall() {
    const path = ["recall", "rows", this.nation];
    const weights = ["light", "heavy", "any"].map((weight) =>
      this.number(weight === "any" ? t("chart.any") : term(weight), [...path, weight]),
    );
    return fold(
      term("recall"),
      term(this.nation),
      hint(t("chart.recall-hint")),
      grid(3, weights),
      this.tags(path),
    );
  }

  movement() {
    const crossings = ["stream", "slope"].map((kind) => this.number(term(kind), ["terrain", kind]));
    return fold(
      t("chart.movement"),
      "",
      grid(3, this.number(t("chart.charge-mp"), ["charge-mp"]), crossings),
    );
  }

  fire() {
    const columns = keysAt(this.state, this.holder.read(), ["fire", "columns"]).map((ratio) =>
      h(
        "label.field",
        { key: ratio },
        h("span", null, ratio),
        this.rollsInput(["fire", "columns", ratio], {}),
      ),
    );
    return fold(term("fire"), "", hint(t("chart.fire-hint")), grid(2, columns));
  }

  melee() {
    const ratios = [this.read(["melee", "columns"]) ?? []].flat().map(String);
    const rows = keysAt(this.state, this.holder.read(), ["melee", "rows"]).map((roll) => {
      const path = ["melee", "rows", roll];
      const results = [this.read(path) ?? []].flat().join(" ").split(/\s+/).filter(Boolean);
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
          input(cell, (text) => this.write(path, retyped(i, text)), {
            "aria-label": `${roll}, ${ratios[i] ?? "?"}`,
            ...this.marks([...path, i]),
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
        (text) => this.write(["melee", "columns"], text ? listed(text) : undefined),
        this.marks(["melee", "columns"]),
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

  /** @param {Answers["vocabulary"]["bataille"]} known */
  sources({ confidences }) {
    const whole = lastGood(this.state, "chart")?.chart;
    const fields = TABLES.map((table) => [
      textField(
        table === "terrain" ? t("chart.movement") : term(table),
        dig(whole, [table, "source"]),
        (source) => this.write([table, "source"], source),
      ),
      h(
        "div",
        { key: table },
        selectField(
          t("chart.confidence"),
          dig(whole, [table, "confidence"]) ?? "",
          [["", t("none")], ...termed(confidences)],
          (value) => this.write([table, "confidence"], value),
        ),
      ),
    ]);
    return fold(t("chart.sources"), "", grid(2, fields));
  }
}

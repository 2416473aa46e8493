// A La Bataille chart as the page holds it: a built-in one, or the player's changes to one.

import { fresh, lastGood, question } from "../engine/answers.js";
import { dig, put } from "../paths.js";
import { capital, t } from "../words.js";

/** @typedef {{read: () => Chart | undefined, write: (edits: (chart: Chart | undefined) => Chart) => unknown}} Holder A table's chart, or the quick form's. */

const TAKEN_OUT = "none";

/** @param {string} name */
export const builtInName = (name) =>
  name === "series" ? t("chart.series") : name.split("-").map(capital).join("-");

/** @param {Chart | undefined} chart */
export const chartName = (chart) =>
  typeof chart === "object"
    ? String(chart.title ?? t("chart.own"))
    : builtInName(chart ?? "series");

/** The built-in chart that this one is, or starts from. @param {Chart | undefined} chart */
export const baseOf = (chart) =>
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

/** Reads and writes a chart's cells, for one nation at a time. */
export class ChartEditor {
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

  /** @param {Path} path */
  keys(path) {
    return keysAt(this.state, this.holder.read(), path);
  }
}

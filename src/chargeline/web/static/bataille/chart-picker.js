// Choosing a La Bataille chart, and keeping those that the player has typed.

import { vocabulary } from "../engine/answers.js";
import { putInBin, save, savedOf } from "../keep/shelf.js";
import { same } from "../paths.js";
import { button, iconButton, itemRow, row, selectField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { openChartForm } from "./chart-form.js";
import { baseOf, builtInName, chartName } from "./chart.js";

/** @import { Holder } from "./chart.js" */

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

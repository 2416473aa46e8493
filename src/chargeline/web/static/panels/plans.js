// What is best, and where am I safe?

import { app, update } from "../state.js";
import { findings, subject } from "../table/analysis.js";
import { onHexes } from "../table/history.js";
import { names, stepLabel } from "../table/notation.js";
import { enemiesOf, nameOf } from "../table/pieces.js";
import { playOut, scene } from "../table/record.js";
import { button, chips, fold, hint, row, segments, thinking } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, worthText } from "../words.js";
import { notes, tableTrouble } from "./faults.js";
import { searchHarder } from "./odds.js";
import { goalPicker, piecePicker } from "./pieces.js";

export function plansPanel() {
  const searches = onHexes() ? ["plan", "threat"] : ["plan", "run", "threat"];
  const piece = subject();
  const answer = findings();
  return [
    segments(
      t("plans.question"),
      app.search,
      searches.map((one) => [one, t(`plans.${one}`)]),
      (search) => update({ search, preview: 0, effort: 1 }),
    ),
    piecePicker(t(`plans.piece.${app.search}`)),
    !piece && hint(t(`plans.hint.${app.search}`)),
    piece && app.search !== "threat" && goalPicker(),
    piece && app.search === "run" && runners(piece),
    app.refused && tableTrouble(app.refused),
    piece &&
      (!answer
        ? thinking()
        : !answer.ok
          ? !scene()?.errors && tableTrouble(answer)
          : answer.plans
            ? plans(answer)
            : threats(answer)),
  ];
}

/** @param {Json} target */
function runners(target) {
  const choices = enemiesOf(target).map(
    (one) => /** @type {[string, string]} */ ([one.id, one.name ?? one.id]),
  );
  return fold(
    t("plans.runners"),
    names(app.runners) || t("plans.anyone"),
    chips(t("plans.runners"), app.runners, choices, (chosen) =>
      update({ runners: chosen, preview: 0 }),
    ),
  );
}

/** @param {number} index @param {Child} title @param {Json} found A plan or a threat. @param {string} figure */
function card(index, title, found, figure) {
  const open = index === app.preview;
  const steps = found.unanswered ?? found.play;
  const legs = found.then ?? [];
  const all = [...steps, ...legs.flatMap((/** @type {Json} */ leg) => leg.play)].filter(
    (step) => !step.startsWith("pass "),
  );
  const follow = () => {
    update({ target: found.target ?? app.selected });
    playOut(steps, legs);
  };
  return h(
    "li.card",
    { class: open && "open" },
    h(
      "button.card-head",
      { "aria-expanded": open, onclick: () => update({ preview: index }) },
      h("span.rank", null, index + 1),
      h("span.name", null, title),
      h("b", null, figure),
    ),
    h("p", null, found.why.text),
    open &&
      h(
        "div.stack",
        null,
        h(
          "ol.steps",
          null,
          all.map((/** @type {string} */ step) => h("li", null, stepLabel(step))),
        ),
        found.now !== false && row(button(t("plans.play"), follow, { class: "primary" })),
      ),
  );
}

/** @param {Json} answer */
function plans(answer) {
  const cards = answer.plans.map((/** @type {Json} */ plan, /** @type {number} */ i) =>
    card(i, `${names(plan.by)} → ${nameOf(plan.target)}`, plan, worthText(plan, answer.goal)),
  );
  return [
    cards.length
      ? hint(
          `${t(`worth.${answer.goal}`)} · ${t(answer.proven ? "plans.proven" : "plans.unproven")}`,
        )
      : !answer.notes.length && hint(t("plans.none")),
    h("ul.cards", null, cards),
    notes(answer),
    answer.plans.some((/** @type {Json} */ plan) => !plan.exact) && row(searchHarder()),
  ];
}

/** @param {Json} answer */
function threats(answer) {
  const cards = answer.threats.map((/** @type {Json} */ threat, /** @type {number} */ i) =>
    card(i, nameOf(threat.by), threat, threat.low ? worthText(threat, answer.goal) : ""),
  );
  const key = (/** @type {string} */ look, /** @type {string} */ text) =>
    h("span", null, h("i", { class: look }), text);
  return [
    h(
      "p.legend",
      null,
      onHexes()
        ? key("danger", t("threat.opportunity"))
        : [
            key("danger", t("threat.danger")),
            answer.map.troopers.flat().length > 0 && key("troopers", t("threat.troopers")),
            answer.safe.length
              ? key("safe", t("threat.safe", { count: answer.safe.length }))
              : h("span", null, t("threat.nowhere")),
          ],
    ),
    answer.threats.some((/** @type {Json} */ threat) => threat.low) &&
      hint(t(`threat.worth.${answer.goal}`, { name: nameOf(answer.for) })),
    cards.length ? h("ul.cards.threats", null, cards) : hint(t("threat.none")),
    notes(answer),
    answer.map?.exact === false && row(searchHarder()),
  ];
}

// Can I? For each enemy, the odds or the reason why not.

import { app, update } from "../state.js";
import { chosenOption, lanes, oddsByTarget, oddsOn, options, subject } from "../table/analysis.js";
import { onHexes } from "../table/history.js";
import { nameOf } from "../table/pieces.js";
import { playOut, scene } from "../table/record.js";
import { button, hint, row, thinking } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t, worthText } from "../words.js";
import { cited, tableTrouble } from "./faults.js";
import { oddsInFull } from "./odds.js";
import { goalPicker, piecePicker } from "./pieces.js";

export function canPanel() {
  const answer = lanes();
  const picker = piecePicker(t("can.charger"));
  if (!subject()) return [picker, hint(t(onHexes() ? "can.hint-map" : "can.hint-table"))];
  if (!answer) return [picker, thinking()];
  if (!answer.ok) return [picker, !scene()?.errors && tableTrouble(answer)];
  const odds = oddsByTarget();
  const open = chosenOption();
  return [
    picker,
    app.refused && tableTrouble(app.refused),
    options().some((option) => option.reachable) && goalPicker(),
    options().length
      ? h(
          "ul.cards",
          null,
          options().map((option) => card(option, odds.get(option.target), option === open)),
        )
      : hint(t("can.nobody")),
    options().length > 0 && hint(t("can.taps")),
  ];
}

/** How far away the enemy is. @param {Json} option */
export function reach({ distance, mp }) {
  if (onHexes()) return mp === null ? "" : t("mp", { mp });
  return typeof distance === "number" ? t("inches", { inches: distance.toFixed(2) }) : "";
}

/** @param {Json} option @param {Json | undefined} odds @param {boolean} open */
function card(option, odds, open) {
  const { target, reachable, legal, rule, why } = option;
  const verdict = reachable
    ? odds?.ok
      ? worthText(odds, odds.goal)
      : odds || app.held
        ? t("can.yes")
        : "…"
    : t(legal ? "can.short" : "can.illegal");
  return h(
    "li.card",
    { key: target, class: `${open ? "open" : ""} ${reachable ? "yes" : "no"}` },
    h(
      "button.card-head",
      { "aria-expanded": open, onclick: () => update({ target, effort: 1 }) },
      icon(reachable ? "check" : "close"),
      h("span.name", null, nameOf(target)),
      h("small", null, reach(option)),
      h("b", null, verdict),
    ),
    (open || !reachable) && cited(target, rule, why.text),
    open && reachable && details(option, odds),
  );
}

/** @param {Json} option @param {Json | undefined} brief */
function details(option, brief) {
  const odds = oddsOn(option, brief);
  const led = (/** @type {string[]} */ steps) =>
    steps.map((step) =>
      app.leader && step.startsWith("charge ") ? `${step} with ${app.leader}` : step,
    );
  const bonus = option["bonus-route"];
  const longer = bonus && bonus.route !== option.route?.route;
  return h(
    "div.stack",
    null,
    app.held ? null : !odds ? thinking() : odds.ok ? oddsInFull(odds) : tableTrouble(odds),
    row(
      button(t("can.play"), () => playOut(led(option.play)), { class: "primary" }),
      longer && button(t("can.play-bonus", bonus), () => playOut(led(bonus.play))),
      button(t("can.declare"), () =>
        playOut(
          led(option.play.filter((/** @type {string} */ step) => step.startsWith("charge "))),
        ),
      ),
    ),
  );
}

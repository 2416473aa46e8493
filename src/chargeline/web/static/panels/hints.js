// The odds of the decision in hand, on request.

import { search } from "../answers.js";
import { app, update } from "../state.js";
import { goal, subject } from "../table/analysis.js";
import { onHexes } from "../table/history.js";
import { enemiesOf, piece } from "../table/pieces.js";
import { awaiting, lastCharge, moment } from "../table/record.js";
import { selectField, thinking } from "../ui/controls.js";
import { t } from "../words.js";
import { tableTrouble } from "./faults.js";
import { oddsInFull } from "./odds.js";
import { goalPicker } from "./pieces.js";

/** The enemy that the odds are about: the one last attacked or declared, or else the one picked. */
function quarry() {
  const charge = lastCharge();
  const declared =
    charge?.result === null || !onHexes() || charge?.melee
      ? (charge?.attacks?.at(-1)?.target ?? charge?.target)
      : null;
  const chosen = piece(app.target);
  const routed = app.script.find((step) => step.startsWith("target "))?.slice("target ".length);
  return (onHexes() ? (declared ?? routed ?? chosen?.id) : (chosen?.id ?? declared)) ?? null;
}

export function hintedOdds() {
  const target = quarry();
  const ridden = app.script
    .filter((step) => /^(move|wheel|form) /.test(step))
    .map((step) => step.replace(/^move /, ""));
  const route = onHexes() && ridden.length ? ridden.join(" ") : null;
  if (!target || !goal()) return null;
  const by = laterLegs().map((leg) => leg.by);
  const question = { ...moment(), target, by, goal: goal(), effort: app.effort };
  const along = route ? search("hint-route", "odds", { ...question, route }) : null;
  // Hexes tapped one by one may stop short of the target, and then the engine picks the way on.
  return route && !along?.refusal ? along : search("hint", "odds", question);
}

/** @param {Json | null} odds */
export function oddsSoFar(odds) {
  const charger = piece(lastCharge()?.by[0]) ?? subject();
  const enemies = (charger ? enemiesOf(charger) : []).map(
    (one) => /** @type {[string, string]} */ ([one.id, one.name ?? one.id]),
  );
  return [
    selectField(t("prompt.against"), quarry() ?? "", [["", t("pick")], ...enemies], (target) =>
      update({ target }),
    ),
    goalPicker(),
    quarry() && (!odds ? thinking() : odds.ok ? oddsInFull(odds) : tableTrouble(odds)),
  ];
}

/** The charges of a planned run that are still to be made. */
export const laterLegs = () =>
  app.legs.filter(
    ({ by }) =>
      piece(by) &&
      !piece(by)?.status?.includes("activated") &&
      by !== lastCharge()?.by[0] &&
      !awaiting()?.about.includes(by),
  );

// Whose decision it is, and the choices.

import { search } from "../answers.js";
import { aimed } from "../gestures/aim-charge.js";
import { nextTrooper, place, unplaced } from "../gestures/place-trooper.js";
import { tracing } from "../gestures/ride.js";
import { app, update } from "../state.js";
import { chosenOption, goal, options, subject } from "../table/analysis.js";
import { onHexes, position } from "../table/history.js";
import { hexOf, names, stepLabel } from "../table/notation.js";
import { enemiesOf, nameOf, piece, select, sideName } from "../table/pieces.js";
import { awaiting, lastCharge, moment, play, riderSide } from "../table/record.js";
import {
  button,
  chip,
  form,
  formField,
  grid,
  hint,
  measureField,
  row,
  selectField,
  submit,
  thinking,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { has, t, word, worthText } from "../words.js";
import { dicePad } from "./dice.js";
import { trouble } from "./faults.js";
import { oddsInFull } from "./odds.js";
import { goalPicker, piecePicker, swatch } from "./pieces.js";

/** @param {Json} now */
export function prompt(now) {
  const refused = app.refused && trouble(app.refused);
  if (!now.awaiting)
    return h(
      "section.prompt",
      null,
      h("h2", { "aria-live": "polite" }, t("prompt.idle")),
      nextLeg(),
      betweenCharges(now),
      refused,
    );
  const { side, kind, purpose, dice } = now.awaiting;
  const asked =
    kind === "roll"
      ? t("prompt.roll", { purpose: word(purpose) })
      : has(`prompt.${purpose}`)
        ? t(`prompt.${purpose}`)
        : word(purpose);
  const odds = app.hints ? hintedOdds() : null;
  const mp = lastCharge()?.result === null ? lastCharge()?.["mp-left"] : undefined;
  return h(
    "section.prompt",
    null,
    h(
      "h2",
      { "aria-live": "polite" },
      swatch(side),
      h("span", null, t("prompt.side", { side: sideName(side), asked })),
      mp !== undefined && h("small", null, t("prompt.mp-left", { mp })),
    ),
    kind === "roll" ? dicePad(dice) : decision(now, odds?.ok ? odds : null),
    refused,
    h(
      "div.chips",
      null,
      chip(t("prompt.odds"), app.hints, (hints) => update({ hints })),
    ),
    app.hints && oddsSoFar(odds),
  );
}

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

function hintedOdds() {
  const target = quarry();
  const ridden = app.script
    .filter((step) => /^(move|wheel|form) /.test(step))
    .map((step) => step.replace(/^move /, ""));
  const route = onHexes() && ridden.length ? ridden.join(" ") : null;
  return target && goal()
    ? search("hint", "odds", {
        ...moment(),
        target,
        route,
        by: laterLegs().map(({ by }) => by),
        goal: goal(),
        effort: app.effort,
      })
    : null;
}

/** @param {Json | null} odds */
function oddsSoFar(odds) {
  const charger = piece(lastCharge()?.by[0]) ?? subject();
  const enemies = (charger ? enemiesOf(charger) : []).map(
    (one) => /** @type {[string, string]} */ ([one.id, one.name ?? one.id]),
  );
  return [
    selectField(t("prompt.against"), quarry() ?? "", [["", t("pick")], ...enemies], (target) =>
      update({ target }),
    ),
    goalPicker(),
    quarry() && (!odds ? thinking() : odds.ok ? oddsInFull(odds) : trouble(odds)),
  ];
}

/** @param {string[]} steps @param {string} purpose @param {Json | null} odds */
function choices(steps, purpose, odds) {
  const buttons = steps.map((step) => {
    const worth = odds?.choices.find((/** @type {Json} */ choice) => choice.step === step);
    const best =
      worth &&
      worth.low === odds?.choices[0].low &&
      worth.exact &&
      worth.low !== odds?.choices.at(-1).low;
    return h(
      "button.choice",
      { key: step, "data-step": step, onclick: () => play([step]) },
      h("span", null, stepLabel(step, purpose)),
      best && h("span.pill", null, t("prompt.best")),
      worth && h("b", null, worthText(worth, odds?.goal)),
    );
  });
  return buttons.length > 0 && h("div.choices", null, buttons);
}

/** The charges of a planned run that are still to be made. */
const laterLegs = () =>
  app.legs.filter(
    ({ by }) =>
      piece(by) &&
      !piece(by)?.status?.includes("activated") &&
      by !== lastCharge()?.by[0] &&
      !awaiting()?.about.includes(by),
  );

function nextLeg() {
  const [leg] = laterLegs();
  return (
    leg &&
    piece(app.target)?.state !== "destroyed" &&
    row(
      button(t("prompt.next-leg", { step: stepLabel(leg.play[0]) }), () => play(leg.play), {
        class: "primary",
      }),
    )
  );
}

/** @param {Json} now */
function betweenCharges(now) {
  const by = subject();
  const mentions = (/** @type {string} */ step) => step.split(" ").includes(by?.id);
  const aimedAt = options().filter(
    (option) => option.legal && (option.reachable || option.target === app.target),
  );
  const charges = onHexes() ? [] : aimedAt.map((option) => `charge ${option.by} ${option.target}`);
  const others = now.next.filter((/** @type {string} */ step) =>
    onHexes()
      ? !by || mentions(step) || step.includes("melee")
      : mentions(step) && !step.startsWith("charge "),
  );
  const steps = [...charges, ...others];
  const chosen = options().find((option) => option.target === app.target);
  return [
    piecePicker(t("can.charger")),
    choices(steps.slice(0, 24), "", null),
    chosen && !chosen.reachable && hint(chosen.why.text),
    position().phase === "movement"
      ? hint(t("prompt.hint.march"))
      : hint(t(!by ? "prompt.hint.idle" : steps.length ? "can.taps" : "prompt.hint.nothing")),
  ];
}

/** @param {Json} now @param {Json | null} odds */
function decision(now, odds) {
  const { purpose, about } = now.awaiting;
  /** @type {string[]} */
  const all = now.awaiting.choices;
  const rides = onHexes() && purpose === "move" ? all.filter(hexOf) : [];
  const who = subject()?.id;
  // A unit's attacks are many, so they are narrowed to the trooper that is selected.
  const attackers =
    purpose === "attack"
      ? [
          ...new Set(
            all.filter((step) => /^(attack|buy) /.test(step)).map((step) => step.split(" ")[1]),
          ),
        ]
      : [];
  const attacker = attackers.includes(who) ? who : attackers[0];
  const listed = all.filter(
    (step) =>
      !rides.includes(step) &&
      !step.startsWith("retreat ") &&
      (!/^(attack|buy) /.test(step) || step.split(" ")[1] === attacker),
  );
  const help = `prompt.hint.${purpose}${purpose === "move" ? (onHexes() ? "-map" : "-table") : ""}`;
  return [
    app.tool?.name === "pursue"
      ? hint(t("prompt.hint.pursue"))
      : has(help)
        ? hint(t(help))
        : ["boost", "defend", "form"].includes(purpose) && hint(names(about)),
    attackers.length > 1 && pickOne(attackers, attacker),
    purpose === "place" && placing(),
    purpose === "move" && !onHexes() && aiming(),
    app.script.length > 0 &&
      now.awaiting.side === riderSide() &&
      purpose !== "retreat" &&
      row(
        button(t("prompt.ride-on", { step: stepLabel(app.script[0]) }), () => play(app.script), {
          class: "primary",
        }),
      ),
    rides.length > 0 && hexChoices(rides),
    choices(listed, purpose, odds),
    all.includes("end") && nextLeg(),
    all.includes("pursue") &&
      !tracing() &&
      row(button(t("prompt.own-route"), () => update({ tool: { name: "pursue" } }))),
    tracing() && ownPath(purpose === "retreat" ? `retreat ${about[0]}` : "pursue"),
    now.turns?.length > 0 &&
      h(
        "div.turns",
        { role: "group", "aria-label": t("prompt.turn-here") },
        h("span.hint", null, t("prompt.turn-here")),
        now.turns.map((/** @type {string} */ step) => facingButton(step, 1)),
      ),
  ];
}

/** @param {string[]} ids @param {string} chosen */
const pickOne = (ids, chosen) =>
  h(
    "div.chips",
    null,
    ids.map((id) => chip(nameOf(id), id === chosen, () => select(id), { key: id })),
  );

/** @param {string} step @param {number} replacing */
function facingButton(step, replacing) {
  const label = stepLabel(step);
  const facing = hexOf(step)?.facing ?? piece(lastCharge()?.by[0])?.facing ?? 12;
  return h(
    "button.icon-button.outlined",
    {
      key: step,
      "data-step": step,
      title: label,
      "aria-label": label,
      onclick: () => play([step], { replacing }),
    },
    icon("arrow", facing * 30),
  );
}

/** A row for each hex: enter it, or enter it and turn. @param {string[]} steps */
function hexChoices(steps) {
  const hexes = [...new Set(steps.map((step) => hexOf(step)?.hex))];
  return h(
    "div.hex-choices",
    null,
    hexes.map((hex) => {
      const here = steps.filter((step) => hexOf(step)?.hex === hex);
      const straight = here.filter((step) => !hexOf(step)?.facing);
      return h(
        "div",
        { key: hex },
        choices(straight, "", null) || h("span.choices", null, hex),
        here.filter((step) => !straight.includes(step)).map((step) => facingButton(step, 0)),
      );
    }),
  );
}

function aiming() {
  const aim = app.aim;
  const move = aimed();
  if (!aim)
    return row(
      button(
        t("aim.type"),
        () =>
          update({
            aim: { heading: chosenOption()?.heading ?? 0, inches: chosenOption()?.may ?? 0 },
          }),
        { class: "link" },
      ),
    );
  return [
    grid(
      2,
      measureField(t("aim.heading"), move?.heading ?? aim.heading, (heading) =>
        update({ aim: { heading, inches: aim.inches } }),
      ),
      measureField(
        t("aim.inches"),
        move?.inches ?? aim.inches,
        (inches) => update({ aim: { heading: move?.heading ?? aim.heading, inches } }),
        { least: 0 },
      ),
    ),
    move &&
      (move.ok
        ? [
            hint(move.texts.join(" ")),
            row(
              button(t(move.success ? "aim.move" : "aim.fail"), () => play([move.step]), {
                class: move.success ? "primary" : "danger",
              }),
            ),
          ]
        : trouble(move)),
  ];
}

function placing() {
  return [
    pickOne(unplaced(), nextTrooper()),
    h(
      "details.aside",
      null,
      h("summary", null, t("place.type")),
      form(
        ({ x, y }) => place(nextTrooper(), [x, y]),
        formField("x", "X", { inputmode: "decimal", required: true }),
        formField("y", "Y", { inputmode: "decimal", required: true }),
        submit(t("place.here")),
      ),
    ),
  ];
}

/** @param {string} verb */
function ownPath(verb) {
  return (
    app.path.length > 0 &&
    row(
      button(
        t("prompt.use-path", { count: app.path.length }),
        () => play([[verb, ...app.path].join(" ")]),
        { class: "primary" },
      ),
    )
  );
}

// The ways of answering a prompt: buttons for steps, and fields for what a gesture does.

import { aimed } from "../gestures/aim-charge.js";
import { nextTrooper, place, unplaced } from "../gestures/place-trooper.js";
import { app, update } from "../state.js";
import { chosenOption } from "../table/analysis.js";
import { hexOf, stepLabel } from "../table/notation.js";
import { nameOf, piece, select } from "../table/pieces.js";
import { lastCharge, play } from "../table/record.js";
import {
  button,
  chip,
  form,
  formField,
  grid,
  hint,
  measureField,
  row,
  submit,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t, worthText } from "../words.js";
import { tableTrouble } from "./faults.js";

/** @param {string[]} steps @param {string} purpose @param {Json | null} odds */
export function choices(steps, purpose, odds) {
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

/** @param {string[]} ids @param {string} chosen */
export const pickOne = (ids, chosen) =>
  h(
    "div.chips",
    null,
    ids.map((id) => chip(nameOf(id), id === chosen, () => select(id), { key: id })),
  );

/** @param {string} step @param {number} replacing */
export function facingButton(step, replacing) {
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
export function hexChoices(steps) {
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

export function aiming() {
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
            row(
              button(t(move.success ? "aim.move" : "aim.fail"), () => play([move.step]), {
                class: move.success ? "primary" : "danger",
              }),
            ),
            hint(move.texts.join(" ")),
          ]
        : tableTrouble(move)),
  ];
}

export function placing() {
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
export function ownPath(verb) {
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

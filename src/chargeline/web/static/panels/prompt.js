// Whose decision it is, and what can be done.

import { tracing } from "../gestures/ride.js";
import { app, update } from "../state.js";
import { options, subject } from "../table/analysis.js";
import { onHexes, position } from "../table/history.js";
import { hexOf, names, stepLabel } from "../table/notation.js";
import { piece, sideName } from "../table/pieces.js";
import { lastCharge, play, riderSide } from "../table/record.js";
import { button, chip, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { has, t, word } from "../words.js";
import { choices, pickOne, facingButton, hexChoices, aiming, placing, ownPath } from "./choices.js";
import { dicePad } from "./dice.js";
import { tableTrouble } from "./faults.js";
import { hintedOdds, oddsSoFar, laterLegs } from "./hints.js";
import { piecePicker, swatch } from "./pieces.js";
import { typedStep } from "./typed-step.js";

const marching = () => position().phase === "movement";

/** @param {Json} now */
export function prompt(now) {
  const refused = app.refused && tableTrouble(app.refused);
  if (!now.awaiting)
    return h(
      "section.prompt",
      null,
      h("h2", { "aria-live": "polite" }, t(marching() ? "prompt.idle-march" : "prompt.idle")),
      nextLeg(),
      betweenCharges(now),
      refused,
      extras(false),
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
    extras(true),
    app.hints && oddsSoFar(odds),
  );
}

/** @param {boolean} underWay */
function extras(underWay) {
  return [
    h(
      "div.chips",
      null,
      underWay && chip(t("prompt.odds"), app.hints, (hints) => update({ hints })),
      chip(t("outside"), app.typing, (typing) => update({ typing })),
    ),
    app.typing && typedStep(),
  ];
}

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
    piecePicker(t(marching() ? "prompt.marcher" : "can.charger")),
    choices(steps.slice(0, 24), "", null),
    chosen && !chosen.reachable && hint(chosen.why.text),
    marching()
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

// Whose decision it is, and what can be done.

import { fresh, latest } from "../engine/answers.js";
import { gameOf, holding, update } from "../state.js";
import { pick } from "../table/arrange.js";
import { accept, offerButtons, offers, shortlist } from "../table/offers.js";
import { nameOf, namesOf, piece, select, sideName, subject } from "../table/pieces.js";
import { chosenOption, stepInHand } from "../table/questions.js";
import { isSettled, lastCharge, play, scene } from "../table/record.js";
import {
  answered,
  button,
  chip,
  field,
  hint,
  hints,
  iconButton,
  input,
  row,
  submit,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { has, t, word } from "../words.js";
import { hintBox, planBox } from "./advice.js";
import { diceNote, dicePad, spareDice } from "./dice.js";
import { closeCall, piecePicker, swatch, tableTrouble } from "./pieces.js";
import { isTheirs, theirMove } from "./players.js";

/** @param {State} state @param {Scene} shown */
export function prompt(state, { now, needs }) {
  const { awaiting } = now;
  const roll = awaiting?.kind === "roll";
  const theirs = isTheirs(state, awaiting);
  return h(
    "section.prompt",
    null,
    heading(state, awaiting),
    theirs
      ? theirMove(state)
      : roll
        ? dicePad(state, awaiting.dice, needs)
        : answered(
            isSettled(state),
            holding(state, "path")
              ? pathInHand(state)
              : [planBox(state), decision(state, awaiting)],
          ),
    state.refused && tableTrouble(state, state.refused),
    (roll || theirs) && planBox(state),
    !roll && spareDice(state),
    state.waiting &&
      row(
        hint(t("prompt.waiting")),
        button(t("prompt.drop-route"), () => update(state, { waiting: null }), { class: "link" }),
      ),
    h(
      "div.chips",
      null,
      awaiting && chip(t("prompt.odds"), state.hints, (on) => update(state, { hints: on })),
      chip(t("outside"), state.draft !== null, (on) => update(state, { draft: on ? "" : null })),
    ),
    state.draft !== null && typedStep(state, state.draft),
    roll && !theirs && diceNote(state),
    awaiting && state.hints && hintBox(state),
  );
}

/** @param {State} state @param {Awaiting | null} awaiting */
function heading(state, awaiting) {
  const path = holding(state, "path");
  if (path || !awaiting)
    return h("h2", { "aria-live": "polite" }, path?.offer.label.text ?? gameOf(state).idle(state));
  const { side, kind, purpose, about, target } = awaiting;
  const asked =
    kind === "roll"
      ? t("prompt.roll", { purpose: word(purpose) })
      : has(`prompt.${purpose}`)
        ? t(`prompt.${purpose}`)
        : word(purpose);
  // The target of a charge acts in its turn when it fires or reacts, and then the charger is aimed at.
  const enemies = about.filter((id) => piece(state, id)?.side !== side);
  const answers = target && piece(state, target)?.side === side && enemies.length > 0;
  const aimedAt = answers ? enemies : target ? [target] : [];
  const actors = about.filter((id) => !aimedAt.includes(id));
  const who =
    actors.length > 3
      ? `${nameOf(state, actors[0])} +${actors.length - 1}`
      : namesOf(state, actors);
  const whom = namesOf(state, aimedAt);
  const charge = lastCharge(state);
  const mp =
    charge &&
    "mp-left" in charge &&
    charge.result === null &&
    charge.by.includes(about[0]) &&
    charge["mp-left"];
  return h(
    "h2",
    { "aria-live": "polite" },
    swatch(state, side),
    h(
      "span",
      null,
      t("prompt.side", { side: sideName(side), asked }),
      h("small", null, [who, whom].filter(Boolean).join(" → ")),
    ),
    typeof mp === "number" && h("small", null, t("prompt.mp-left", { mp })),
  );
}

/** @param {State} state @param {Awaiting | null} awaiting */
function decision(state, awaiting) {
  const game = gameOf(state);
  const help = `prompt.hint.${awaiting?.purpose}`;
  const option = !awaiting && state.target && chosenOption(state);
  const { offers: shown, actors, actor, targets, target } = shortlist(state);
  return [
    !awaiting && [
      piecePicker(state, t("prompt.piece")),
      whoIsNext(state),
      game.beforeCharging(state),
    ],
    has(help) && hint(t(help)),
    game.controls(state),
    picks(state, t("prompt.who"), actors, actor, (id) => select(state, id)),
    picks(state, t("prompt.whom"), targets, target, (id) => update(state, { target: id })),
    offerButtons(state, shown),
    game.moreControls(state),
    option && !option.reachable && hint(option.why.text),
    option && closeCall(state, option.target),
  ];
}

/** Until a piece that can act is selected, those that can. @param {State} state */
function whoIsNext(state) {
  const selected = subject(state);
  if (
    selected &&
    (!fresh(state, "piece")?.ok ||
      offers(state).some(
        ({ by, kind }) => by.includes(selected.id) && kind !== "standing" && kind !== "declare",
      ))
  )
    return null;
  const ready = gameOf(state).yetToAct(state);
  const nobody = scene(state)?.now.active
    ? "prompt.hint.done"
    : selected
      ? "prompt.hint.nothing"
      : "prompt.hint.idle";
  if (!ready.length) return hint(t(nobody));
  return picks(state, t("prompt.ready"), ready, null, (id) => pick(state, id));
}

/** @param {State} state @param {string} label @param {string[]} ids @param {string | null} chosen @param {(id: string) => unknown} choose */
const picks = (state, label, ids, chosen, choose) =>
  ids.length > 0 &&
  h(
    "div.chips.picks",
    { key: `${label} ${chosen}`, class: chosen && "one-row", mounted: centreChosen },
    h("small", null, label),
    ids.map((id) => chip(nameOf(state, id), id === chosen, () => choose(id), { key: id })),
  );

/** @param {HTMLElement} row */
function centreChosen(row) {
  const chosen = /** @type {HTMLElement | null} */ (row.querySelector("[aria-pressed=true]"));
  if (chosen)
    row.scrollLeft =
      chosen.offsetLeft - row.offsetLeft - (row.clientWidth - chosen.clientWidth) / 2;
}

/** A step that taps on the board complete. The referee tries it before it is played. @param {State} state */
function pathInHand(state) {
  const [tool, step, tried] = [holding(state, "path"), stepInHand(state), latest(state, "trial")];
  if (!tool) return null;
  const putDown = () => update(state, { tool: null, refused: null });
  const clear = () => accept(state, tool.offer);
  const answer = step && tried?.answer;
  return [
    !step && hint(t(`path.hint.${tool.offer.needs}`)),
    row(
      button(t("path.play"), () => step && play(state, [step]), {
        class: "primary",
        disabled: !step,
      }),
      step && iconButton("undo", t("path.clear"), clear, { class: "outlined" }),
      button(t("cancel"), putDown),
    ),
    answer &&
      !state.refused &&
      h(
        "div.stack",
        { "aria-busy": !tried.fresh },
        answer.ok ? hints(answer.rulings) : tableTrouble(state, answer),
      ),
  ];
}

/** Any step, as a file spells it: house rules and corrections. @param {State} state @param {string} draft */
function typedStep(state, draft) {
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const typed = state.draft;
    if (typed && (await play(state, [typed])) && state.draft === typed) {
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
      update(state, { draft: "" });
    }
  }
  /** @param {string} step */
  function begin(step) {
    update(state, { draft: step.replace("ID", subject(state)?.id ?? "ID") });
    document.getElementById("typed-step")?.focus();
  }
  const starters = Object.entries(gameOf(state).otherSteps).map(([name, step]) =>
    chip(t(`outside.${name}`), false, () => begin(step), { "aria-pressed": null }),
  );
  return h(
    "div.stack",
    null,
    hint(t("outside.summary")),
    h(
      "form.row",
      { onsubmit },
      field(
        t("outside.step"),
        input(draft, (text) => update(state, { draft: text }), {
          live: true,
          id: "typed-step",
          required: true,
        }),
      ),
      submit(t("outside.play")),
    ),
    h("div.chips", null, starters),
  );
}

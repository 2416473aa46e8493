// Whose decision it is, and what can be done.

import { fresh, latest } from "../engine/answers.js";
import { gameOf, holding, update } from "../state.js";
import { accept, offerButtons, offers } from "../table/offers.js";
import { nameOf, namesOf, select, sideName, subject } from "../table/pieces.js";
import { chosenOption, stepInHand } from "../table/questions.js";
import { isSettled, lastCharge, play } from "../table/record.js";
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

// With more offers than this, the player first picks who acts, and at whom.
const FEW = 6;

/** @param {State} state @param {Scene} scene */
export function prompt(state, { now }) {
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
        ? dicePad(state, awaiting.dice)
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
  if (!awaiting) return h("h2", { "aria-live": "polite" }, gameOf(state).idle(state));
  const { side, kind, purpose, about, target } = awaiting;
  const asked =
    kind === "roll"
      ? t("prompt.roll", { purpose: word(purpose) })
      : has(`prompt.${purpose}`)
        ? t(`prompt.${purpose}`)
        : word(purpose);
  const who =
    about.length > 3 ? `${nameOf(state, about[0])} +${about.length - 1}` : namesOf(state, about);
  const whom = target && !about.includes(target) ? ` → ${nameOf(state, target)}` : "";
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
      who && h("small", null, who + whom),
    ),
    typeof mp === "number" && h("small", null, t("prompt.mp-left", { mp })),
  );
}

/** @param {State} state @param {Awaiting | null} awaiting */
function decision(state, awaiting) {
  const game = gameOf(state);
  const all = offers(state).filter(({ kind }) => !game.ownControls.includes(kind));
  const help = `prompt.hint.${awaiting?.purpose}`;
  const option = !awaiting && state.target && chosenOption(state);
  return [
    !awaiting && [piecePicker(state, t("prompt.piece")), game.beforeCharging(state)],
    has(help) && hint(t(help)),
    game.controls(state),
    narrowed(state, all),
    option && !option.reachable && hint(option.why.text),
    option && closeCall(state, option.target),
    !awaiting && !subject(state) && hint(t("prompt.hint.idle")),
    !awaiting &&
      subject(state) &&
      fresh(state, "piece")?.ok &&
      !offers(state).some(({ by }) => by.length) &&
      hint(t("prompt.hint.nothing")),
  ];
}

/** The offers of one piece at one enemy, with chips for the others. @param {State} state @param {Offer[]} all */
function narrowed(state, all) {
  /** @type {(some: Offer[], of: (offer: Offer) => string | null | undefined, wanted: string | null, choose: (id: string) => unknown, label: string) => [Offer[], Child]} */
  function narrow(some, of, wanted, choose, label) {
    const ids = [...new Set(some.flatMap((offer) => of(offer) ?? []))];
    if (some.length <= FEW || ids.length < 2) return [some, null];
    const chosen = ids.find((id) => id === wanted) ?? ids[0];
    const picks = ids.map((id) =>
      chip(nameOf(state, id), id === chosen, () => choose(id), { key: id }),
    );
    return [
      some.filter((offer) => (of(offer) ?? chosen) === chosen),
      h("div.chips.picks", { key: label }, h("small", null, label), picks),
    ];
  }
  /** @param {Offer} offer */
  const actor = ({ kind, by }) => (kind === "pass" || kind === "end" ? null : by[0]);
  const [own, actors] = narrow(
    all,
    actor,
    state.selected,
    (id) => select(state, id),
    t("prompt.who"),
  );
  const wanted = state.target ?? lastCharge(state)?.target ?? null;
  const [aimed, targets] = narrow(
    own,
    ({ target }) => target,
    wanted,
    (target) => update(state, { target }),
    t("prompt.whom"),
  );
  return [actors, targets, offerButtons(state, aimed)];
}

/** A step that taps on the board complete. The referee tries it before it is played. @param {State} state */
function pathInHand(state) {
  const [tool, step, tried] = [holding(state, "path"), stepInHand(state), latest(state, "trial")];
  if (!tool) return null;
  const putDown = () => update(state, { tool: null, refused: null });
  const clear = () => accept(state, tool.offer);
  const answer = step && tried?.answer;
  return [
    h("p", null, h("b", null, tool.offer.label.text)),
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

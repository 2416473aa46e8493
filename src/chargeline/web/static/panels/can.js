// Can I? For each enemy, the odds or the reason why not.

import { askAbout, gameOf, holding, update } from "../state.js";
import { nameOf, subject } from "../table/pieces.js";
import {
  cardAdvice,
  chargeIntent,
  chosenOption,
  lanes,
  lanesAreLive,
  options,
} from "../table/questions.js";
import { play, playOut } from "../table/record.js";
import { answered, button, hint, row, thinking } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { headline, particulars, searchLonger } from "../ui/odds.js";
import { cited } from "../ui/trouble.js";
import { t, worthText } from "../words.js";
import { closeCall, goalPicker, piecePicker, searchTrouble } from "./pieces.js";

/** @param {State} state */
export function canPanel(state) {
  const [by, answer, game] = [subject(state), lanes(state)?.answer, gameOf(state)];
  const picker = piecePicker(state, t("can.charger"));
  if (!by) return [picker, hint(t(`can.hint.${state.table.position.game}`))];
  const all = options(state);
  return [
    picker,
    game.beforeCharging(state),
    all.some(({ reachable }) => reachable) && goalPicker(state),
    !answer
      ? thinking()
      : !answer.ok
        ? searchTrouble(state, answer)
        : answered(
            lanesAreLive(state),
            h(
              "ul.cards",
              null,
              all.map((option) => card(state, option)),
            ),
            hint(
              t(all.length ? "can.taps" : answer.overlaps.length ? "can.overlaps" : "can.nobody"),
            ),
          ),
    game.card(state, by),
  ];
}

/** @param {State} state @param {ChargeOption} option */
function card(state, option) {
  const { target, reachable, legal, rule, why } = option;
  const [advice, open] = [cardAdvice(state, target), option === chosenOption(state)];
  const odds = advice?.ok && advice.odds;
  // `why` gives the numbers of the option's own move, and the button may play a better one.
  const playsOption = !odds || option.play.every((step) => advice.steps.includes(step));
  const pending = advice || holding(state, "held") ? t("can.yes") : "…";
  const verdict = !reachable
    ? t(legal ? "can.short" : "can.illegal")
    : odds
      ? worthText(odds, odds.goal)
      : pending;
  return h(
    "li.card",
    {
      key: target,
      "data-target": target,
      class: `${open ? "open" : ""} ${reachable ? "yes" : "no"}`,
    },
    h(
      "button.card-head",
      { "aria-expanded": open, onclick: () => update(state, { target }) },
      icon(reachable ? "check" : "close"),
      h("span.name", null, nameOf(state, target)),
      h("small", null, gameOf(state).reach(option, odds || null)),
      h("b", null, verdict),
    ),
    open &&
      reachable &&
      !holding(state, "held") &&
      h("div.stack", null, details(state, option, advice)),
    (!reachable || (open && playsOption)) && cited(state, target, rule, why.text),
    open && closeCall(state, target),
  );
}

/** The number and its button come from the one answer. @param {State} state @param {ChargeOption} option @param {Reply<"advice"> | null} advice */
function details(state, option, advice) {
  const intent = chargeIntent(state, option.by, option.target);
  const preamble = gameOf(state).preamble(state, [option.by]);
  if (!advice) return thinking();
  if (!advice.ok || !advice.odds) {
    // With no odds there is no best way, so the button rides the shortest.
    const follow = async () =>
      (await play(state, [...preamble, ...option.play])) && update(state, { tab: "referee" });
    return [!advice.ok && searchTrouble(state, advice), row(button(t("can.play-anyway"), follow))];
  }
  const { odds, steps, declaration } = advice;
  const charges = declaration.length > 0;
  return [
    headline(odds),
    row(
      button(
        t(charges ? "can.play" : "can.play-standing"),
        () => playOut(state, [...(charges ? preamble : []), ...steps], intent),
        { class: "primary" },
      ),
      charges &&
        button(t("can.declare"), () => playOut(state, [...preamble, ...declaration], intent)),
    ),
    !odds.exact && searchLonger(state.asking.effort, (effort) => askAbout(state, { effort })),
    advice.labels.length > 1 &&
      h(
        "ol.steps",
        null,
        advice.labels.map(({ text }) => h("li", null, text)),
      ),
    particulars(odds),
  ];
}

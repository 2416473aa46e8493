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
import { answered, button, hint, hints, legend, row, stepList, thinking } from "../ui/controls.js";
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
              all.map((option, i) => card(state, option, all[i - 1])),
            ),
            hints(answer.notes),
            all.some(({ reachable }) => reachable) &&
              legend(game.legend.map(([look, key]) => [look, t(key)])),
            hint(
              t(all.length ? "can.taps" : answer.overlaps.length ? "can.overlaps" : "can.nobody"),
            ),
          ),
    game.card(state, by),
  ];
}

/** A reason that the card `above` gives is not repeated. @param {State} state @param {ChargeOption} option @param {ChargeOption} [above] */
function card(state, option, above) {
  const { target, reachable, legal, rule, why } = option;
  const [advice, open] = [cardAdvice(state, target), option === chosenOption(state)];
  const odds = advice?.ok && advice.odds;
  // `why` is about the option's own move. With odds, the button plays the move that they assume.
  const explained = reachable
    ? open && (holding(state, "held") || (advice && !odds))
    : open || why.text !== above?.why.text;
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
    open && closeCall(state, target),
    open &&
      reachable &&
      !holding(state, "held") &&
      h("div.stack", null, details(state, option, advice)),
    explained && cited(state, target, rule, why.text),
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
    advice.why.map(({ rule, text }, i) => cited(state, `move ${i}`, rule, text)),
    advice.labels.length > 1 && stepList(advice.labels),
    particulars(odds),
  ];
}

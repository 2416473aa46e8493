// The steps on offer. Each comes from the engine as data, so the page reads no step.

import { fresh } from "../engine/answers.js";
import { gameOf, update } from "../state.js";
import { h } from "../ui/dom.js";
import { t, worthText } from "../words.js";
import { awaiting, play, scene } from "./record.js";

/** The answers to the decision awaited, and all that the selected piece can start. @param {State} state @returns {Offer[]} */
export function offers(state) {
  const [now, own] = [scene(state)?.now, fresh(state, "piece")];
  const general = (now?.offers ?? []).filter(
    ({ by, kind }) => now?.awaiting || !by.length || gameOf(state).forAnyone.includes(kind),
  );
  const all = [...general, ...(own?.ok ? own.offers : [])];
  return [...new Map(all.map((offer) => [offer.step, offer])).values()];
}

/** Play an offer, or take up the tool that completes it. @param {State} state @param {Offer} offer */
export function accept(state, offer) {
  if (!offer.needs)
    return play(state, [
      ...gameOf(state).preamble(state, offer.kind === "charge" ? offer.by : []),
      offer.step,
    ]);
  update(state, {
    tool: { kind: "path", offer, words: [], places: [] },
    refused: null,
    proof: null,
  });
}

/** What the odds make of each choice, if they have been asked and are up to date. @param {State} state */
function valued(state) {
  const advice = fresh(state, "advice");
  return advice?.ok && awaiting(state) ? advice.odds : null;
}

/** @param {State} state @param {readonly Offer[]} some */
export function offerButtons(state, some) {
  const odds = valued(state);
  const [best, worst] = [odds?.choices[0], odds?.choices.at(-1)];
  const buttons = some.map((offer) => {
    const worth = odds?.choices.find(({ step }) => step === offer.step);
    return h(
      "button.choice",
      { key: offer.step, "data-step": offer.step, onclick: () => accept(state, offer) },
      h("span", null, offer.label.text),
      worth?.exact &&
        worth.low === best?.low &&
        worth.low !== worst?.low &&
        h("span.pill", null, t("prompt.best")),
      odds && worth && h("b", null, worthText(worth, odds.goal)),
    );
  });
  return buttons.length > 0 && h("div.choices", null, buttons);
}

// The steps on offer. Each comes from the engine as data, so the page reads no step.

import { fresh } from "../engine/answers.js";
import { gameOf, update } from "../state.js";
import { h } from "../ui/dom.js";
import { t, worthText } from "../words.js";
import { awaiting, lastCharge, play, scene } from "./record.js";

// With more offers than this, the player first picks who acts, and at whom.
const FEW = 5;

/** The answers to the decision awaited, and all that the selected piece can start. @param {State} state @returns {Offer[]} */
export function offers(state) {
  const [now, own] = [scene(state)?.now, fresh(state, "piece")];
  const general = (now?.offers ?? []).filter(
    ({ by, kind }) => now?.awaiting || !by.length || gameOf(state).forAnyone.includes(kind),
  );
  const all = [...(scene(state)?.prompts ?? []), ...general, ...(own?.ok ? own.offers : [])];
  return [...new Map(all.map((offer) => [offer.step, offer])).values()];
}

/** @param {Offer} offer */
const isClosing = ({ kind }) => kind === "pass" || kind === "end";

/**
 * The offers to show as buttons: moves first, and of many only one `actor`'s at one `target`.
 * `actors` and `targets` are those that the player may pick from.
 * @param {State} state
 */
export function shortlist(state) {
  const all = offers(state).filter(({ kind }) => !gameOf(state).ownControls.includes(kind));
  /** @param {Offer} offer */
  const action = ({ kind, by, using }) => [kind, by[0], using].join();
  const prompts = all.filter(({ needs }) => needs);
  // Where he can tap any point, the engine's sample points matter only for their odds.
  /** @param {Offer} offer */
  const isSample = (offer) =>
    offer.points.length > 0 && !state.hints && prompts.map(action).includes(action(offer));
  const sorted = [...prompts, ...all.filter((offer) => !offer.needs && !isSample(offer))];
  const own = narrow(
    sorted,
    (offer) => (isClosing(offer) ? null : offer.by[0]),
    [state.selected],
    FEW,
  );
  const wanted = [state.target, lastCharge(state)?.target];
  const aimed = narrow(own.offers, ({ target }) => target, wanted, state.target ? 0 : FEW);
  return {
    offers: aimed.offers,
    actors: own.ids,
    actor: own.chosen,
    targets: aimed.ids,
    target: aimed.chosen,
  };
}

/**
 * Of more than `few` offers, those about one piece: the first of `wanted` that has any.
 * @param {Offer[]} all @param {(offer: Offer) => string | null} about
 * @param {(string | null | undefined)[]} wanted @param {number} few
 */
function narrow(all, about, wanted, few) {
  const ids = [...new Set(all.flatMap((offer) => about(offer) ?? []))];
  if (all.length <= few || ids.length < 2) return { offers: all, ids: [], chosen: null };
  const chosen = wanted.find((id) => id && ids.includes(id)) ?? ids[0];
  return { offers: all.filter((offer) => (about(offer) ?? chosen) === chosen), ids, chosen };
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
      {
        key: offer.step,
        "data-step": offer.step,
        class: isClosing(offer) && "closing",
        onclick: () => accept(state, offer),
      },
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

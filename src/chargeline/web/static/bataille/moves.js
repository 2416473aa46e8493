// Moving counters in play: tap a marked hex to enter it, or tap out a retreat or a pursuit.

import { holding, update } from "../state.js";
import { accept, offerButtons, offers } from "../table/offers.js";
import { byName, namesOf } from "../table/pieces.js";
import { awaiting, play, scene } from "../table/record.js";
import { button, chips, fold, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words.js";
import { counter, hexAt } from "./grid.js";

export const ENTERING = ["move", "march", "retire"];
export const MELEES = ["melee", "no-melee"];

/** The steps into a hex that can be taken next. @param {State} state */
function entering(state) {
  const offered = offers(state).filter(
    ({ kind, hexes, needs }) => ENTERING.includes(kind) && hexes.length && !needs,
  );
  return offered.length ? offered : (scene(state)?.ahead ?? []);
}

/** The step for each hex that can be entered next: the one with no turn, where there is a choice. @param {State} state */
export function nextHexes(state) {
  /** @type {Map<string, Offer>} */
  const steps = new Map();
  for (const offer of entering(state)) {
    const [hex] = offer.hexes;
    const stays = counter(state, offer.by[0])?.at[0] === hex;
    if (!stays && (!steps.has(hex) || !turns(state, offer))) steps.set(hex, offer);
  }
  return steps;
}

/** @param {State} state @param {Offer} offer */
const turns = (state, { by, facing }) =>
  facing !== null && facing !== counter(state, by[0])?.facing;

/** The retreat or pursuit on offer, whose hexes the player may choose himself. @param {State} state */
export const pathOnOffer = (state) =>
  offers(state).find(({ kind }) => kind === "retreat" || kind === "pursue");

/** @param {Offer} usual @returns {PathTool} */
function ownPath(usual) {
  const step = usual.kind === "retreat" ? `retreat ${usual.by[0]}` : "pursue";
  return {
    kind: "path",
    offer: {
      ...usual,
      step,
      needs: "hexes",
      label: { ...usual.label, text: t(`path.${usual.kind}`) },
    },
    words: [],
    places: [],
  };
}

/** @param {State} state @param {Point} point @param {Counter[]} under @returns {Gesture | null} */
export function pressInPlay(state, point, under) {
  const [hex, usual] = [hexAt(state, point), pathOnOffer(state)];
  const tool = holding(state, "path") ?? (usual?.kind === "retreat" ? ownPath(usual) : null);
  if (!hex) return null;
  if (tool) {
    // A tap on a hex of the path takes the path back to before it.
    const words = tool.words.includes(hex)
      ? tool.words.slice(0, tool.words.indexOf(hex))
      : [...tool.words, hex];
    return {
      tap: () =>
        update(state, {
          tool: { ...tool, words, places: words.map((one) => [one]) },
          refused: null,
        }),
    };
  }
  const aimed = offers(state).find(
    ({ kind, target }) => kind === "target" && under.some(({ id }) => id === target),
  );
  const offer = aimed ?? nextHexes(state).get(hex);
  // Between moves, a tap on a friend selects it.
  return offer && (awaiting(state) || !under.length) ? { tap: () => accept(state, offer) } : null;
}

/** @param {State} state @param {Offer} offer @param {number} replacing */
function facingButton(state, offer, replacing) {
  const { step, label, facing, by } = offer;
  return h(
    "button.icon-button.outlined",
    {
      key: step,
      "data-step": step,
      title: label.text,
      "aria-label": label.text,
      onclick: () => play(state, [step], { replacing }),
    },
    icon("arrow", (facing ?? counter(state, by[0])?.facing ?? 12) * 30),
  );
}

/** @param {string} label @param {VNode[]} buttons */
const turnRow = (label, buttons) =>
  buttons.length > 0 &&
  h("div.turns", { role: "group", "aria-label": label }, h("span.hint", null, label), buttons);

/** @param {State} state */
export const moveHint = (state) =>
  nextHexes(state).size > 0 &&
  hint(t(awaiting(state) ? "prompt.hint.move-map" : "prompt.hint.march"));

/** A row for each hex: enter it, or enter it and turn. @param {State} state */
export function moveControls(state) {
  const all = offers(state).filter(({ kind, hexes }) => ENTERING.includes(kind) && hexes.length);
  /** @param {Offer} offer */
  const stays = ({ by, hexes }) => counter(state, by[0])?.at[0] === hexes[0];
  const marches = all.filter((offer) => offer.kind === "march" && !stays(offer));
  const rides = all.filter((offer) => offer.kind !== "march" && !stays(offer));
  const rows = [...new Set(rides.map(({ by, hexes }) => `${by} ${hexes[0]}`))].map((key) => {
    const here = all.filter(({ by, hexes }) => `${by} ${hexes[0]}` === key);
    const straight = here.filter((offer) => !turns(state, offer));
    return h(
      "div",
      { key },
      offerButtons(state, straight) || h("span.choices", null, here[0].hexes[0]),
      here
        .filter((offer) => !straight.includes(offer))
        .map((offer) => facingButton(state, offer, 0)),
    );
  });
  const usual = pathOnOffer(state);

  const inPlace = all.filter(stays).map((offer) => facingButton(state, offer, 0));
  return [
    rows.length > 0 && h("div.hex-choices", null, rows),
    turnRow(t("prompt.turn"), inPlace),
    marches.length > 0 &&
      row(
        marches.map((offer) =>
          button(offer.hexes[0], () => accept(state, offer), {
            "data-step": offer.step,
            "aria-label": offer.label.text,
          }),
        ),
      ),
    usual?.kind === "pursue" &&
      row(
        button(t("prompt.own-route"), () => update(state, { tool: ownPath(usual) }), {
          class: "link",
        }),
      ),
  ];
}

/** While its charge lasts, a regiment may still turn in the hex that it has just entered. @param {State} state */
export function lateTurns(state) {
  const all = awaiting(state) ? (scene(state)?.turns ?? []) : [];
  const { side: own, against } = state.table;
  const turns = all.filter(({ side }) => side !== against && side === (own ?? side));
  const label = t("prompt.turn-here", { name: namesOf(state, turns[0]?.by ?? []) });
  return turnRow(
    label,
    turns.map((offer) => facingButton(state, offer, 1)),
  );
}

/** The units that the engine lists a step for. @param {State} state */
export function yetToAct(state) {
  const listed = (scene(state)?.now.offers ?? []).filter(
    ({ kind }) => ![...MELEES, "standing", "declare"].includes(kind),
  );
  return [...new Set(listed.flatMap(({ by }) => by.slice(0, 1)))];
}

/** All that may charge, until some are named. @param {State} state */
const undeclared = (state) =>
  scene(state)?.now.offers.find(({ kind }) => kind === "declare")?.by ?? [];

/** The cavalry that the next charge will name first (B3.1): all that may charge, but for those switched off. @param {State} state */
const chargers = (state) => undeclared(state).filter((id) => !state.resting.includes(id));

/** @param {State} state @param {readonly string[]} by */
export function declaration(state, by) {
  const named = [...new Set([...chargers(state), ...by])];
  return undeclared(state).length > 1 && by.length ? [`declare ${named.join(" ")}`] : [];
}

/** @param {State} state */
export function chargerPicker(state) {
  const all = undeclared(state);
  /** @param {string[]} on */
  const change = (on) => update(state, { resting: all.filter((id) => !on.includes(id)) });
  return (
    all.length > 1 &&
    fold(
      t("declare"),
      namesOf(state, chargers(state)),
      hint(t("declare.hint")),
      chips(
        t("declare"),
        chargers(state),
        byName(all.flatMap((id) => counter(state, id) ?? [])),
        change,
      ),
    )
  );
}

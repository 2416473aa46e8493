// What is laid over a La Bataille map: routes, the hexes that can be entered, retreats and threats.

import { arrow, handle } from "../board/marks.js";
import { atHour, line } from "../board/points.js";
import { pixels } from "../board/view.js";
import { isStale, lastGood } from "../engine/answers.js";
import { holding } from "../state.js";
import { cardAdvice, chosenOption, lanesAreLive, options, threats } from "../table/questions.js";
import { isSettled } from "../table/record.js";
import { h } from "../ui/dom.js";
import { t, worthText } from "../words.js";
import { centres, counter, grid, spot } from "./grid.js";
import { hexPath } from "./hexes.js";
import { nextHexes, pathOnOffer } from "./moves.js";

/** @param {State} state @returns {Overlay[]} */
export function overlays(state) {
  const turning = turningHandle(state);
  if (state.tab === "setup") return [{ over: turning && handle(state.view, turning, "turn") }];
  return state.proof ? [] : [routes(state), offered(state), preview(state)];
}

/** The handle in front of the selected counter. @param {State} state */
export function turningHandle(state) {
  const [unit, held] = [counter(state, state.selected), holding(state, "turn")];
  const centre = unit?.list === "units" && (held || !state.tool) && spot(state, unit.at);
  return centre
    ? atHour(centre, held?.facing ?? unit.facing ?? 12, 0.5 + pixels(state.view, 14))
    : undefined;
}

/** @param {State} state @param {Iterable<string>} labels @param {string} look */
function shade(state, labels, look, size = 0.9) {
  const hexes = grid(state);
  return hexes && h("path.shade", { class: look, d: hexPath(hexes, labels, size) });
}

/** A route, with its arrow's point on the target. @param {State} state @param {readonly string[]} hexes @param {string | undefined} target @returns {Overlay} */
function route(state, hexes, target) {
  const points = [
    ...centres(state, hexes),
    ...centres(state, counter(state, target)?.at).slice(0, 1),
  ];
  return {
    under: [shade(state, hexes.slice(1), "way"), arrow(state.view, points, "planned", 0.5)],
    sight: points,
  };
}

/** The open card's route is the one that its button rides. Until that is known, it is the shortest. @param {State} state @returns {Overlay} */
function routes(state) {
  const open = /** @type {Routes[]} */ (options(state)).filter((option) => option.route);
  const chosen = open.find((option) => option === chosenOption(state));
  const advice = chosen && cardAdvice(state, chosen.target);
  const ridden =
    advice?.ok &&
    advice.trails.find(({ piece }) => piece === chosen?.by)?.places.map((at) => String(at[0]));
  const full = chosen && route(state, ridden || (chosen.route?.hexes ?? []), chosen.target);
  const tags = (lanesAreLive(state) ? open : []).flatMap((option) => {
    const [at, found] = [
      spot(state, counter(state, option.target)?.at ?? []),
      cardAdvice(state, option.target),
    ];
    const odds = found?.ok && found.odds;
    return at
      ? [
          {
            at,
            clear: 0.47,
            text: odds ? worthText(odds, odds.goal) : t("mp-least", { mp: option.mp }),
            look: odds ? "odds" : "length",
          },
        ]
      : [];
  });
  const others = open
    .filter((option) => option !== chosen)
    .map((option) => h("path.route", { d: line(centres(state, option.route?.hexes)) }));
  return {
    under: h("g", { "aria-busy": !lanesAreLive(state) }, others, full?.under),
    tags,
    sight: full?.sight,
  };
}

/** @param {State} state @returns {Overlay} */
function offered(state) {
  if (state.tab !== "referee") return {};
  const [tool, usual] = [holding(state, "path"), pathOnOffer(state)];
  const offer = tool?.offer ?? usual;
  const from = counter(state, offer?.by[0])?.at.slice(0, 1) ?? [];
  const points = centres(state, [
    ...from,
    ...(tool?.words.length ? tool.words : (offer?.hexes ?? [])),
  ]);
  const next = tool || !isSettled(state) ? [] : [...nextHexes(state).keys()];
  return {
    under: [
      shade(state, tool?.words ?? [], "way"),
      shade(state, next, "next", 0.84),
      arrow(
        state.view,
        points,
        offer?.kind === "retreat" && !tool?.words.length ? "barred" : "planned",
      ),
    ],
    sight: [...points, ...centres(state, next)],
    close: Boolean(offer) || next.length > 0,
  };
}

/** The plan or the threat that is open. @param {State} state @returns {Overlay} */
function preview(state) {
  const found = /** @type {MapThreats | null} */ (threats(state));
  const plans = /** @type {MapPlans | null} */ (lastGood(state, "plan"));
  const open = (plans?.plans ?? found?.threats ?? []).slice(state.preview, state.preview + 1);
  const charges = plans?.phase ? plans.plans : open;
  const drawn = charges.map(({ hexes, target }) => route(state, hexes, target));
  const watched = found?.opportunity.map(({ hex }) => hex) ?? [];

  return {
    under: h(
      "g",
      { "aria-busy": isStale(state, "plan", "threat") },
      shade(state, watched, "watched"),
      drawn.map(({ under }) => under),
    ),
    tags:
      drawn.length > 1
        ? drawn.flatMap(({ sight = [] }, i) =>
            sight.slice(1, 2).map((at) => ({ at, text: String(i + 1), look: "odds" })),
          )
        : [],
    sight: drawn.flatMap(({ sight }) => sight ?? []),
  };
}

// What is laid over a La Bataille map: routes, the hexes that can be entered, rides and retreats.

import { nextHexes, tracing } from "../gestures/ride.js";
import { app } from "../state.js";
import {
  chosenOption,
  findings,
  lanes,
  oddsByTarget,
  options,
  previewed,
} from "../table/analysis.js";
import { hexOf } from "../table/notation.js";
import { piece } from "../table/pieces.js";
import { awaiting, lastCharge, scene, stepsShown } from "../table/record.js";
import { h } from "../ui/dom.js";
import { t, worthText } from "../words.js";
import { hexPath } from "./hexes.js";
import { arrow, trail } from "./marks.js";
import { line } from "./points.js";
import { centres, grid, spotOf } from "./spots.js";

/** @import { Marks } from "./marks.js" */
/** @import { Tag } from "./tags.js" */

/** @returns {Marks[]} */
export const mapMarks = () =>
  grid() && app.tab !== "setup" ? [ridden(), routes(), offered(), preview()] : [];

/** @param {Iterable<string>} labels @param {string} look */
function shade(labels, look, size = 0.9) {
  const hexes = grid();
  return hexes && h("path.shade", { class: look, d: hexPath(hexes, labels, size) });
}

/** A route, with its arrow's point on the target. @param {string[]} hexes @param {string} target @param {string} look */
function route(hexes, target, look) {
  const points = [...centres(hexes), spotOf(piece(target)?.at ?? [])].filter(
    (point) => point !== undefined,
  );
  return arrow(points, look, 0.5);
}

/** @returns {Marks} */
function routes() {
  const chosen = chosenOption();
  const open = lanes()?.overlaps?.length ? [] : options().filter((option) => option.route);
  const odds = oddsByTarget();
  const under = open.map((option) => {
    if (option !== chosen) return h("path.route", { d: line(centres(option.route.hexes)) });
    const bonus = option["bonus-route"];
    return [
      shade(option.route.hexes.slice(1), "way"),
      bonus && bonus.route !== option.route.route && route(bonus.hexes, option.target, "bonus"),
      route(option.route.hexes, option.target, "planned"),
    ];
  });
  /** @type {Tag[]} */
  const tags = open.flatMap((option) => {
    const [at, found] = [spotOf(piece(option.target)?.at ?? []), odds.get(option.target)];
    return at
      ? [
          {
            at,
            clear: 0.47,
            text: found?.ok ? worthText(found, found.goal) : t("mp", option),
            look: found?.ok ? "odds" : "length",
          },
        ]
      : [];
  });
  return { under, tags };
}

/** The latest charge's ride, and every other move made since it began. @returns {Marks} */
function ridden() {
  const { rulings = [], play = [] } = scene() ?? {};
  const began = play
    .slice(0, stepsShown())
    .findLastIndex((/** @type {string} */ step) => /^(charge|march) /.test(step));
  const charge = lastCharge();
  const ride = charge?.path
    .map((/** @type {Json} */ pose) => spotOf(pose.at))
    .filter(
      (/** @type {Point} */ point, /** @type {number} */ i, /** @type {Point[]} */ all) =>
        point && String(point) !== String(all[i - 1]),
    );
  const others = rulings.filter(
    (/** @type {Json} */ { step, data, code }) =>
      step > began && step <= stepsShown() && data.path && !code.includes(".pursuit."),
  );
  return {
    under: [
      charge && trail(charge.by[0], ride, "past"),
      others.map((/** @type {Json} */ { code, data }) =>
        trail(data.units?.[0], centres(data.path), code.includes(".rout.") ? "retreat" : "past"),
      ),
    ],
  };
}

/** @returns {Marks} */
function offered() {
  if (app.tab !== "referee") return {};
  if (tracing()) {
    const from = piece(awaiting()?.about[0])?.at.slice(0, 1) ?? [];
    const usual =
      awaiting()
        ?.choices.find((/** @type {string} */ step) => step.startsWith("retreat "))
        ?.split(" ")
        .slice(2) ?? [];
    return {
      under: [
        shade(app.path, "way"),
        arrow(
          centres([...from, ...(app.path.length ? app.path : usual)]),
          app.path.length ? "planned" : "retreat",
        ),
      ],
    };
  }
  const planned = app.script.flatMap((step) => hexOf(step)?.hex ?? []);
  const from = piece(lastCharge()?.by[0])?.at.slice(0, 1) ?? [];
  return {
    under: [
      shade(nextHexes().keys(), "next", 0.84),
      planned.length > 0 && arrow(centres([...from, ...planned]), "bonus"),
    ],
  };
}

/** @returns {Marks} */
function preview() {
  const [answer, plan] = [findings(), previewed()];
  const hexes = plan?.hexes ?? [];
  const watched = (answer?.opportunity ?? []).map((/** @type {Json} */ { hex }) => hex);
  return {
    under: [
      shade(watched, "watched"),
      shade(hexes.slice(1), "way"),
      plan && route(hexes, plan.target ?? answer?.for, "planned"),
    ],
  };
}

// What is laid over a Warmachine table: lanes, the move being aimed, where to place, plans, threats.

import { aimed } from "../gestures/aim-charge.js";
import { nextTrooper } from "../gestures/place-trooper.js";
import { app } from "../state.js";
import {
  chosenOption,
  findings,
  lanes,
  moving,
  oddsByTarget,
  options,
  previewed,
  subject,
} from "../table/analysis.js";
import { piece } from "../table/pieces.js";
import { lastCharge, scene } from "../table/record.js";
import { h, remember } from "../ui/dom.js";
import { t, worthText } from "../words.js";
import { arrow, ghost, trail } from "./marks.js";
import { between, flip, line, loop, toward } from "./points.js";
import { radius } from "./spots.js";
import { pixels } from "./view.js";

/** @import { Marks } from "./marks.js" */
/** @import { Tag } from "./tags.js" */

/** @returns {Marks[]} */
export const tableMarks = () => [
  threatMap(),
  lastMove(),
  fans(),
  measure(),
  aim(),
  placing(),
  preview(),
];

/** @param {number} length */
const inchesText = (length) => t("inches", { inches: length.toFixed(2) });

/** Each lane as a fan from the charger's centre, darker where it may stop. @returns {Marks} */
function fans() {
  const chosen = chosenOption();
  const shown = lanes()?.overlaps?.length
    ? []
    : options().filter((option) => option.reachable && (!moving() || option === chosen));
  const odds = oddsByTarget();
  const under = shown.map((option) =>
    h(
      "g.lane",
      { key: option.target, class: option === chosen && app.tab !== "setup" && "chosen" },
      option.outlines.map((/** @type {Json} */ { near, far, "charge-attack": bonus }) => [
        h("path.fan", { d: loop([option.from, ...far].map(flip)) }),
        h("path.landing", {
          class: !bonus && "short",
          d: loop([...near, ...far.toReversed()].map(flip)),
        }),
      ]),
    ),
  );
  /** @type {Tag[]} */
  const tags = shown.flatMap((option) => {
    const [enemy, found] = [piece(option.target), odds.get(option.target)];
    const text = found?.ok ? worthText(found, found.goal) : inchesText(option.distance);
    return enemy && (found?.ok || option !== chosen)
      ? [
          {
            at: flip(enemy.at),
            clear: radius(enemy) + 0.16,
            text,
            look: found?.ok ? "odds" : "length",
          },
        ]
      : [];
  });
  return { under: h("g.lanes", { "data-from": shown[0]?.from }, under), tags };
}

/** The distance to the chosen enemy, the line that proves sight, and the best landing. @returns {Marks} */
function measure() {
  const option = chosenOption() ?? (app.held ? options()[0] : undefined);
  const [by, target] = [piece(option?.by), piece(option?.target)];
  if (!option || !by || !target || app.aim || lanes()?.overlaps?.length) return {};
  const [from, to] = [flip(by.at), flip(target.at)];
  const ends = [toward(from, to, radius(by)), toward(to, from, radius(target))];
  const best =
    option.to &&
    app.tab !== "setup" &&
    !app.held &&
    trail(by.id, [from, flip(option.to)], "planned");
  return {
    under: [
      h("path.ruler", { d: line(ends) }),
      option.sight && app.tab === "can" && h("path.sight", { d: line(option.sight.map(flip)) }),
      best,
    ],
    tags: [
      { at: between(ends[0], ends[1], 0.22), text: inchesText(option.distance), look: "length" },
    ],
  };
}

/** @returns {Marks} */
function aim() {
  const [move, charger] = [moving() && aimed(), piece(lastCharge()?.by[0])];
  if (!move || !charger || !app.aim) return {};
  const from = flip(charger.at);
  const turn = (app.aim.heading * Math.PI) / 180;
  const to = move.ok
    ? flip(move.end)
    : flip([
        charger.at[0] + Math.cos(turn) * app.aim.inches,
        charger.at[1] + Math.sin(turn) * app.aim.inches,
      ]);
  const look = move.success ? "planned" : "failing";
  return {
    under: arrow([from, to], look, radius(charger)),
    over: ghost(charger, to, `${look} held`),
    tags: [
      {
        at: between(from, to),
        text: move.ok ? `${move.success ? "✓" : "✕"} ${inchesText(move.inches)}` : "✕",
        look: move.success ? "odds" : "fault",
      },
    ],
  };
}

/** @returns {Marks} */
function lastMove() {
  const charge = app.tab !== "setup" && lastCharge();
  return charge && charge.to
    ? { under: trail(charge.by[0], [flip(charge.from), flip(charge.to)], "past") }
    : {};
}

/** Rows of `[y, from, to]`, each `height` tall, as one path. @param {number[][]} rows @param {number} height */
const strips = (rows, height) =>
  rows.map(([y, from, to]) => `M${from} ${-y - height / 2}H${to}v${height}H${from}Z`).join("");

/** As `strips`, with each run sloped to meet the one above, where it has just one. @param {number[][]} rows @param {number} height */
function smoothed(rows, height) {
  /** @type {(row: number[], way: number) => number[][]} */
  const touching = ([y, from, to], way) =>
    rows.filter(
      (other) =>
        Math.abs(other[0] - y - way * height) < height / 2 && other[1] < to && other[2] > from,
    );
  /** @type {(row: number[], way: number) => Point[]} */
  const edge = (row, way) => {
    const [next, ...more] = touching(row, way);
    const [, from, to] = next && !more.length && touching(next, -way).length === 1 ? next : row;
    return [
      flip([(row[1] + from) / 2, row[0] + (way * height) / 2]),
      flip([(row[2] + to) / 2, row[0] + (way * height) / 2]),
    ];
  };
  return rows
    .map((row) =>
      loop([
        flip([row[1], row[0]]),
        ...edge(row, 1),
        flip([row[2], row[0]]),
        ...edge(row, -1).reverse(),
      ]),
    )
    .join("");
}

const placingLayer = remember(
  (/** @type {number[][] | undefined} */ rows, /** @type {number} */ step) =>
    h("path.placing", { d: smoothed(rows ?? [], step) }),
);

/** Where the next trooper's centre may go. @returns {Marks} */
function placing() {
  const now = app.tab === "referee" && scene()?.placing;
  return now ? { under: placingLayer(now.areas[nextTrooper()], now.step) } : {};
}

/** @returns {Marks} */
function preview() {
  const plan = previewed();
  /** @type {Json[]} */
  const charges = (plan?.charges ?? (plan?.to ? [{ ...plan, by: [plan.by] }] : [])).filter(
    (/** @type {Json} */ charge) => charge.to,
  );
  const placed = charges
    .flatMap((charge) => Object.entries(charge.placed ?? {}))
    .map(([id, at]) => {
      const trooper = piece(id);
      return (
        trooper && [
          h("path.route", { d: line([flip(trooper.at), flip(at)]) }),
          ghost(trooper, flip(at), "planned"),
        ]
      );
    });
  const target = piece(plan?.target);
  return {
    under: [
      placed,
      charges.map(({ by, from, to }) => trail(by[0], [flip(from), flip(to)], "planned")),
    ],
    tags:
      charges.length > 1
        ? charges.map(({ to }, i) => ({ at: flip(to), text: String(i + 1), look: "odds" }))
        : [],
    over:
      target &&
      h("circle.marked", { cx: target.at[0], cy: -target.at[1], r: radius(target) + pixels(4) }),
  };
}

const dangerLayer = remember((/** @type {Json} */ { cell, charged, troopers }) => {
  const area = (/** @type {number[][][]} */ rows) =>
    strips(
      rows.flatMap((runs, i) =>
        runs.map(([from, to]) => [(i + 0.5) * cell, from * cell, to * cell]),
      ),
      cell,
    );
  return h(
    "g",
    null,
    h("path.danger", { d: area(charged) }),
    h("path", { d: area(troopers), fill: "url(#pattern-troopers)" }),
  );
});

/** @returns {Marks} */
function threatMap() {
  const [answer, model] = [findings(), subject()];
  if (!answer?.map || !model) return {};
  const spots = answer.safe.map((/** @type {Point} */ [x, y]) =>
    h("circle.safe", { cx: x, cy: -y, r: pixels(4) }),
  );
  return { under: [dangerLayer(answer.map), spots] };
}

// What is laid over a Warmachine table: lanes, the move in hand, where to place, plans, threats.

import { arrow, ghost, trails } from "../board/marks.js";
import { between, flip, line, loop, toward } from "../board/points.js";
import { pixels } from "../board/view.js";
import { fresh, isStale, lastGood, latest } from "../engine/answers.js";
import { holding } from "../state.js";
import { cardAdvice, chosenOption, lanesAreLive, options, threats } from "../table/questions.js";
import { scene } from "../table/record.js";
import { h, remember } from "../ui/dom.js";
import { inchesText, worthText } from "../words.js";
import { charger, isAiming, nextTrooper, shownAim } from "./moves.js";
import { terrainHandles } from "./shape-terrain.js";
import { model, radius } from "./space.js";

/** @param {State} state @returns {Overlay[]} */
export const overlays = (state) =>
  [threatMap, fans, measure, aim, path, placing, preview, terrainHandles].map((overlay) =>
    overlay(state),
  );

/** @param {State} state */
const lanesOf = (state) =>
  /** @type {Lanes[]} */ (state.proof || holding(state, "path") ? [] : options(state));

/** Each lane as a fan from the charger's centre, darker where it may stop. @param {State} state @returns {Overlay} */
function fans(state) {
  const chosen = chosenOption(state);
  const shown = lanesOf(state).filter(
    (option) => option.reachable && (!isAiming(state) || option === chosen),
  );
  const under = shown.map((option) =>
    h(
      "g.lane",
      { key: option.target, class: option === chosen && state.tab !== "setup" && "chosen" },
      option.outlines?.map(({ near, far, "charge-attack": bonus }) => [
        h("path.fan", { d: loop([option.from ?? near[0], ...far].map(flip)) }),
        h("path.landing", {
          class: !bonus && "short",
          d: loop([...near, ...far.toReversed()].map(flip)),
        }),
      ]),
    ),
  );
  const tags = (lanesAreLive(state) ? shown : []).flatMap((option) => {
    const [enemy, advice] = [model(state, option.target), cardAdvice(state, option.target)];
    const odds = advice?.ok && advice.odds;
    if (!enemy || (!odds && option === chosen)) return [];
    const text = odds ? worthText(odds, odds.goal) : inchesText(option.distance);
    return [
      { at: flip(enemy.at), clear: radius(enemy) + 0.16, text, look: odds ? "odds" : "length" },
    ];
  });
  const ends = state.tab === "can" || isAiming(state) ? [chosen?.by, chosen?.target] : [];
  return {
    under: h("g.lanes", { "data-from": shown[0]?.from, "aria-busy": !lanesAreLive(state) }, under),
    tags,
    sight: ends.flatMap((id) => model(state, id) ?? []).map(({ at }) => flip(at)),
    close: ends.some(Boolean),
  };
}

/** The distance to the chosen enemy, and the line that proves sight. @param {State} state @returns {Overlay} */
function measure(state) {
  const all = lanesOf(state);
  const option =
    all.find((one) => one === chosenOption(state)) ?? (holding(state, "held") && all[0]);
  const [by, target] = [model(state, option?.by), model(state, option?.target)];
  if (!option || !by || !target || holding(state, "aim") || !lanesAreLive(state)) return {};
  const [from, to] = [flip(by.at), flip(target.at)];
  const ends = [toward(from, to, radius(by)), toward(to, from, radius(target))];
  return {
    under: [
      h("path.ruler", { d: line(ends) }),
      option.sight && state.tab === "can" && h("path.sight", { d: line(option.sight.map(flip)) }),
    ],
    tags: [
      { at: between(ends[0], ends[1], 0.22), text: inchesText(option.distance), look: "length" },
    ],
  };
}

/** @param {State} state @returns {Overlay} */
function aim(state) {
  const [tool, move, mover] = [shownAim(state), latest(state, "aim")?.answer, charger(state)];
  if (!tool || !move || !mover || !(move.ok || state.tool)) return {};
  const [from, turn] = [flip(mover.at), (tool.heading * Math.PI) / 180];
  const to = flip(
    move.ok
      ? move.end
      : [mover.at[0] + Math.cos(turn) * tool.inches, mover.at[1] + Math.sin(turn) * tool.inches],
  );
  const success = move.ok && move.success;
  const look = success ? "planned" : "barred";
  const text = move.ok ? `${success ? "✓" : "✕"} ${inchesText(move.inches)}` : "✕";
  return {
    under: arrow(state.view, [from, to], look, radius(mover)),
    over: ghost(state, mover, to, `${look} held`),
    tags: [{ at: between(from, to), text, look: success ? "odds" : "barred" }],
  };
}

/** An advance or a run being tapped out, and how far it may go. @param {State} state @returns {Overlay} */
function path(state) {
  const tool = holding(state, "path");
  const mover = model(state, tool?.offer.by[0]);
  if (!tool || !mover) return {};
  const points = [mover.at, .../** @type {Point[]} */ (tool.places)].map(flip);
  const [[cx, cy], end] = [points[0], points[points.length - 1]];
  const look = fresh(state, "trial")?.ok === false ? "barred" : "planned";
  const { inches: r } = tool.offer;
  return {
    under: [
      r && h("circle.allowance", { cx, cy, r }),
      arrow(state.view, points, look, radius(mover)),
    ],
    over: points.length > 1 && ghost(state, mover, end, `${look} held`),
    sight: r
      ? [
          [cx - r, cy - r],
          [cx + r, cy + r],
        ]
      : [],
    close: true,
  };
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

/** Where the next trooper's centre may go. @param {State} state @returns {Overlay} */
function placing(state) {
  const now =
    state.tab === "referee" && /** @type {TableReport | undefined} */ (scene(state)?.now)?.placing;
  return now ? { under: placingLayer(now.areas[nextTrooper(state)], now.step), close: true } : {};
}

/** The plan or the threat that is open. @param {State} state @returns {Overlay} */
function preview(state) {
  const plan = /** @type {TablePlan | undefined} */ (lastGood(state, "plan")?.plans[state.preview]);
  const threat = /** @type {TableThreats | null} */ (threats(state))?.threats[state.preview];
  const run = (plan?.run ?? []).filter(({ path }) => path.length > 1);
  const moves = [
    ...run.flatMap(({ by, path, placed }) => [
      { piece: by, places: path },
      ...Object.entries(placed).map(([id, at]) => ({
        piece: id,
        places: [model(state, id)?.at ?? at, at],
      })),
    ]),
    ...(threat ? [{ piece: threat.mover, places: [threat.from, threat.to] }] : []),
  ];
  const target = model(state, plan?.target);
  const numbers = (plan?.run ?? []).flatMap(({ path }, i) =>
    path.slice(-1).map((at) => ({ at: flip(at), text: String(i + 1), look: "odds" })),
  );
  return {
    under: h(
      "g",
      { "aria-busy": isStale(state, "plan", "threat") },
      trails(state, moves, "planned"),
    ),
    tags: numbers.length > 1 && !isStale(state, "plan") ? numbers : [],
    over:
      target &&
      h("circle.marked", {
        cx: target.at[0],
        cy: -target.at[1],
        r: radius(target) + pixels(state.view, 4),
      }),
  };
}

/** Darker where more activations can reach, and hatched where only shots and spells can. */
const dangerLayer = remember((/** @type {TableThreats["map"]} */ map) => {
  const { cell } = map;
  /** @param {number[][][][]} layers */
  const area = (...layers) =>
    layers
      .map((rows) =>
        strips(
          rows.flatMap((runs, i) =>
            runs.map(([from, to]) => [(i + 0.5) * cell, from * cell, to * cell]),
          ),
          cell,
        ),
      )
      .join("");
  return h(
    "g",
    null,
    h("path.danger", { d: area(map.charged, map.troopers, map.advanced) }),
    map.attackers.slice(1).map((rows) => h("path.danger.more", { d: area(rows) })),
    h("path", { d: area(map.shot, map.cast, map.collateral), fill: "url(#pattern-danger)" }),
  );
});

/** The safe spots within the threatened model's reach, or else the safest. @param {State} state @returns {Point[]} */
export function refuges(state) {
  const full = fresh(state, "threat") && /** @type {TableThreats | null} */ (threats(state));
  const safe = (fresh(state, "threat", "map") && threats(state, "map")?.safe) || [];
  return holding(state, "held")
    ? []
    : safe.length || !full
      ? safe
      : full.safest.map(({ at }) => at);
}

/** @param {State} state @returns {Overlay} */
function threatMap(state) {
  const answer = /** @type {TableThreats | null} */ (threats(state, "map"));
  if (!answer) return {};
  const [spots, isSafe] = [refuges(state).map(flip), answer.safe.length > 0];
  const [[x, y], far] = [flip(answer.at), answer.spd + 4];
  return {
    under: [
      h("g", { "aria-busy": !fresh(state, "threat", "map") }, dangerLayer(answer.map)),
      isSafe && spots.map(([cx, cy]) => h("circle.safe", { cx, cy, r: pixels(state.view, 4) })),
    ],
    tags: isSafe ? [] : spots.map((at, i) => ({ at, text: String(i + 1), look: "length" })),
    sight: [
      [x - far, y - far],
      [x + far, y + far],
    ],
    close: true,
  };
}

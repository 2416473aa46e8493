// The board adapter of La Bataille: all that the page does differently on a map of hexes.

import { apart, atHour, carried, hourTo } from "../board/points.js";
import { pixels } from "../board/view.js";
import { question } from "../engine/answers.js";
import { holding, update } from "../state.js";
import { add } from "../table/arrange.js";
import { movePieces } from "../table/editing.js";
import { activeSide, pieces, sides } from "../table/pieces.js";
import { moment } from "../table/record.js";
import { folds } from "../ui/controls.js";
import { t, term } from "../words.js";
import { chartQuestion, nationsOf } from "./chart.js";
import { describeCounter, drawCounters } from "./counters.js";
import {
  centres,
  counter,
  dragged,
  grid,
  gridRequest,
  hexAt,
  hexesNear,
  layOut,
  spot,
  stackIn,
} from "./grid.js";
import { hexLabels, hexPath, paint, paper } from "./hexes.js";
import { mapForms } from "./map-form.js";
import {
  ENTERING,
  MELEES,
  chargerPicker,
  declaration,
  lateTurns,
  moveControls,
  moveHint,
  pressInPlay,
  yetToAct,
} from "./moves.js";
import { overlays, turningHandle } from "./overlays.js";
import { paintHexes, paintTools } from "./paint-hexes.js";
import { phaseTrack, report, standingOrders, threatSummary } from "./turn.js";
import { leaderForm, turnUnit, unitCard, unitForm } from "./unit-form.js";

// New counters come with invented values, which their form shows at once.
const NEWCOMERS = {
  cavalry: { increments: 6, movement: 12, melee: 18, morale: 24 },
  infantry: { increments: 8, movement: 7, fire: 12, "square-fire": 8, melee: 14, morale: 31 },
  artillery: { increments: 2, movement: 6, fire: 12, melee: 4, morale: 26 },
};
const LEADER = { morale: 3, melee: 2, cavalry: 2 };
const USUAL_ALLY = "austrian";

/** @type {Game} */
export const bataille = {
  blank: { game: "bataille", chart: "austerlitz", active: "french", units: [] },
  sides: ["french", "coalition"],
  searches: ["plan", "phase", "threat"],
  forAnyone: MELEES,
  // Declining to choose a retreat takes the one on offer, so that needs no button of its own.
  ownControls: [...ENTERING, "next", "standing", "declare", "retreat"],
  drawsRoutes: true,
  tile: 0.5,
  margin: 2,
  closeScale: 36,
  homeOffset: -2.5,

  bounds: (state) => grid(state)?.bounds ?? null,
  spot: (state, /** @type {string[]} */ at) => spot(state, at),
  placeAt(state, point) {
    const hex = hexAt(state, point);
    return hex ? [hex] : undefined;
  },
  area(state, { hexes }) {
    const all = grid(state);
    return all ? hexPath(all, hexes, 0.92) : "";
  },
  girth: () => 0.42,
  piecesAt: (state, point) => stackIn(state, hexAt(state, point)),
  features: () => [],

  ground(state, picture) {
    const hexes = grid(state);
    if (!hexes) return null;
    const { cloth, lines } = paper(hexes);
    return [
      cloth,
      picture,
      lines,
      paint(hexes, state.table.position.map),
      hexLabels(state.view, hexes),
    ];
  },
  pieces: drawCounters,
  overlays,
  inset: () => null,

  questions: ({ table: { position }, tab }) => [
    question("grid", gridRequest(position.map)),
    ...(tab === "setup" ? [chartQuestion(position.chart)] : []),
  ],
  threatQuestions: () => [],
  showsLanes: () => false,
  supposing: (state, held) => ({
    steps: [...moment(state).steps, ...held.map(([id, at]) => `set ${id} at ${at.join(" ")}`)],
  }),
  distance: (/** @type {Routes} */ option) => option.mp ?? 999,
  reach(/** @type {Routes} */ { mp }, odds) {
    if (odds && "mp" in odds) return t("mp", { mp: odds.mp });
    return mp === null ? "" : t("mp-least", { mp });
  },
  preamble: declaration,

  press(state, point, /** @type {Counter[]} */ under) {
    const brush = holding(state, "paint");
    if (state.tab === "setup")
      return brush ? paintHexes(state, brush, point) : turnCounter(state, point);
    return state.tab === "referee" ? pressInPlay(state, point, under) : null;
  },
  // A leader rides with the last unit to leave his hex.
  movesWith(state, /** @type {Counter} */ one) {
    const others = stackIn(state, one.at[0]).filter(
      ({ id, side }) => id !== one.id && side === one.side,
    );
    return one.list === "units" &&
      state.tab === "setup" &&
      others.every(({ list }) => list === "leaders")
      ? [one, ...others]
      : [one];
  },
  dragged,
  nudge(state, way) {
    const one = counter(state, state.selected);
    const [from] = centres(state, one?.at);
    // Where an arrow points between two hexes, leaning one way and back makes its opposite undo it.
    const at =
      one &&
      from &&
      dragged(
        state,
        one,
        from,
        atHour(carried(from, [0, 0], way), way[0] + way[1] > 0 ? 5 : 11, 0.05),
      );
    return one && (() => at && movePieces(state, { [one.id]: at }));
  },
  key(state, key) {
    const [unit, hours] = [counter(state, state.selected), { q: -2, e: 2 }[key]];
    return hours && state.tab === "setup" && unit?.list === "units"
      ? () => turnUnit(state, unit.id, hours)
      : undefined;
  },
  deploy,
  listFor: (profile) => (profile.arm ? "units" : "leaders"),

  summary: describeCounter,
  newcomers: (state) =>
    grid(state)
      ? [
          ...Object.entries(NEWCOMERS).map(
            ([arm, values]) =>
              /** @type {Action} */ ([
                term(arm),
                () => add(state, "units", arm, { ...nation(state), arm, ...values }),
              ]),
          ),
          [term("leader"), () => add(state, "leaders", "leader", { ...nation(state), ...LEADER })],
        ]
      : [],
  form: (state, /** @type {Counter} */ one) =>
    (one.list === "units" ? unitForm : leaderForm)(state, one),
  groundTools: paintTools,
  settings: mapForms,
  card: (state, /** @type {Counter} */ unit) =>
    folds(unitCard(state, unit), standingOrders(state, unit)),
  track: phaseTrack,
  controls: moveHint,
  moreControls: (state) => [moveControls(state), lateTurns(state)],
  yetToAct,
  legend: [
    ["ridden", "legend.ridden"],
    ["shortest", "legend.shortest"],
    ["", "legend.mp"],
  ],
  beforeCharging: chargerPicker,
  idle: (state) => t(`prompt.idle.${report(state)?.phase ?? "charge"}`),
  otherSteps: {
    damage: "damage ID 1",
    remove: "remove ID",
    set: "set ID order disordered",
    fire: "fire ID TARGET VALUE",
  },
  following(state, answer, index) {
    const { plans, phase, goal } = /** @type {MapPlans} */ (answer);
    const { by, target, unanswered, with: leader } = plans[index];
    // A phase's charges are played in order, and its first names them all.
    if (phase) return index ? null : { steps: unanswered, intent: { kind: "phase", by, goal } };
    return {
      steps: [...declaration(state, by), ...unanswered],
      intent: { by, target, goal, leader },
    };
  },
  planSummary: () => null,
  threatSummary,
};

/** The charts are by nation, and the coalition is none: its first counter is given one, as it is its values. @param {State} state */
function nation(state) {
  const mate = /** @type {Counter[]} */ (pieces(state)).findLast(
    ({ side }) => side === activeSide(state),
  );
  if (mate || activeSide(state) !== "coalition") return mate?.nation ? { nation: mate.nation } : {};
  const known = nationsOf(state, state.table.position.chart).filter((one) => one !== "french");
  return { nation: known.length && !known.includes(USUAL_ALLY) ? known[0] : USUAL_ALLY };
}

/** A unit goes to a free hex, facing the enemy's edge. A leader joins the unit last selected. @param {State} state @param {Position} draft @param {CounterEntry} one @param {string} list @param {Point} near */
function deploy(state, { units = [] }, one, list, near) {
  const own = units.filter(({ side, at }) => side === one.side && at?.length);
  const escort =
    list === "leaders" && (own.find(({ id }) => id === state.lastSelected) ?? own.at(-1));
  const [taken, length] = [units.flatMap(({ at }) => at ?? []), one.at?.length ?? 1];
  const hexes = hexesNear(state, near, 200);
  one.at = escort
    ? escort.at?.slice(0, 1)
    : [hexes.find((hex) => !taken.includes(hex)) ?? hexes[0]];
  if (list !== "units") return;
  const hexside = one.side === sides(state)[1] ? 12 : 6;
  one.facing ??= hexside - Number((grid(state)?.top === "pointy") !== (one.formation === "line"));
  layOut(state, one, length);
}

/** Drag the handle round, or tap it for one turn clockwise. @param {State} state @param {Point} point @returns {Gesture | null} */
function turnCounter(state, point) {
  const [unit, handle] = [counter(state, state.selected), turningHandle(state)];
  const centre = unit && spot(state, unit.at);
  if (!unit || !centre || !handle || apart(point, handle) > pixels(state.view, 15)) return null;
  /** @param {Point} to */
  const hours = (to) => Math.round((hourTo(centre, to) - (unit.facing ?? 12)) / 2) * 2;
  const putDown = () => update(state, { tool: null });
  return {
    tap: () => turnUnit(state, unit.id, 2),
    move: (to) =>
      update(state, { tool: { kind: "turn", facing: (unit.facing ?? 12) + hours(to) } }),
    drop: (to) => turnUnit(state, unit.id, hours(to)).then(putDown),
    cancel: putDown,
  };
}

// The board adapter of Warmachine: all that the page does differently on a table of inches.

import { apart, carried, flip, inches, loop } from "../board/points.js";
import { pixels } from "../board/view.js";
import { question } from "../engine/answers.js";
import { holding } from "../state.js";
import { add } from "../table/arrange.js";
import { editEntry, movePieces, setter } from "../table/editing.js";
import { awaiting, moment } from "../table/record.js";
import { fold, grid, measureField, selectField, textField } from "../ui/controls.js";
import { inchesText, t, term } from "../words.js";
import { abilitiesForm, abilityName, libraryQuestions } from "./abilities.js";
import { bases } from "./bases.js";
import { card, inset, statistics } from "./card.js";
import { modelForm } from "./model-form.js";
import { aimQuestions, isAiming, isSlamming, moveControls, pressInPlay } from "./moves.js";
import { overlays, refuges } from "./overlays.js";
import { addTerrain, pressInSetup, selectedTerrain, shiftTerrain } from "./shape-terrain.js";
import { bounds, freeSpot, model, models, modelsAt, radius, tableSize } from "./space.js";
import { terrainForm, terrainTools } from "./terrain-form.js";
import { centreOfTerrain, mat, outline, terrainLayer, terrainNow } from "./terrain.js";
import { quarry, runList, threatSummary, turnBar, yetToAct } from "./turn.js";

// New pieces come with invented statistics, which their form shows at once.
const TROOPER = { spd: 6, mat: 6, def: 13, arm: 14, weapons: [{ id: "sword", pow: 11, range: 1 }] };
const SOLO = {
  spd: 6,
  mat: 7,
  def: 14,
  arm: 15,
  boxes: 5,
  weapons: [{ id: "sword", pow: 12, range: 1 }],
};
const HEAVY = {
  base: 50,
  spd: 5,
  mat: 6,
  def: 11,
  arm: 18,
  boxes: 30,
  weapons: [{ id: "axe", pow: 17, range: 1 }],
};
const CASTER = { ...SOLO, aat: 7, def: 15, boxes: 16, ctrl: 12 };
const NEWCOMERS = {
  warjack: { ...HEAVY, focus: 3 },
  warcaster: { ...CASTER, focus: 6, "max-focus": 6 },
  warbeast: { ...HEAVY, "max-fury": 4 },
  warlock: { ...CASTER, fury: 6, "max-fury": 6 },
};
const UNIT_SIZE = 5;

/** @type {Game} */
export const warmachine = {
  blank: { game: "warmachine", models: [] },
  sides: ["red", "blue"],
  searches: ["plan", "run", "threat"],
  quarry,
  forAnyone: [],
  ownControls: ["turn", "place"],
  tile: 1.6,
  margin: 3.5,
  closeScale: 16,
  homeOffset: 4,

  bounds,
  rectangle: (state) => tableSize(state.table.position),
  spot: (_, at) => flip(/** @type {Point} */ (at)),
  placeAt: (_, point) => inches(point),
  area: (_, mark) => loop(mark.points.map(flip)),
  girth: radius,
  piecesAt: modelsAt,
  features: (state) =>
    (terrainNow(state) ?? []).map((one) => ({
      id: one.id,
      name: one.name ?? (one.ability ? abilityName(state, one.ability) : one.id),
      kind: one.kind,
      at: centreOfTerrain(one),
      outline: outline(one),
      clear: one.kind.startsWith("obst") ? 0.6 : undefined,
    })),

  ground(state, picture) {
    const { cloth, lines } = mat(...tableSize(state.table.position));
    return [
      cloth,
      picture,
      lines,
      terrainLayer(terrainNow(state), state.tab === "setup" ? state.selected : null),
    ];
  },
  pieces: bases,
  overlays,
  inset,

  questions: (state) => [...aimQuestions(state), ...libraryQuestions(state)],
  // The map does not depend on where the threatened model stands, so it stays while that is dragged.
  threatQuestions(state, id) {
    const held = Object.entries(holding(state, "held")?.places ?? {}).filter(
      ([other]) => other !== id,
    );
    const asked = { ...moment(state), ...warmachine.supposing(state, held), for: id };
    return [
      question(
        "threat",
        { ...asked, "map-only": true, "charges-only": state.asking.chargesOnly },
        "map",
      ),
    ];
  },
  showsLanes: (state) =>
    state.tab === "setup" ||
    (isAiming(state) && !isSlamming(state)) ||
    (state.tab === "referee" && !awaiting(state)),
  supposing: (state, held) => ({
    steps: [...moment(state).steps, ...held.map(([id, at]) => `shift ${id} ${at.join(" ")}`)],
  }),
  distance: (/** @type {Lanes} */ option) => option.distance,
  reach: (/** @type {Lanes} */ option) => inchesText(option.distance),
  preamble: () => [],

  press(state, point, /** @type {Model[]} */ under) {
    if (state.tab === "setup") return pressInSetup(state, point, under.length > 0);
    if (state.tab === "referee") return pressInPlay(state, point, under);
    return under.length ? null : safeSpot(state, point);
  },
  movesWith: (state, /** @type {Model} */ one) =>
    state.together && state.tab === "setup" && one.unit
      ? models(state).filter(({ unit }) => unit === one.unit)
      : [one],
  dragged: (_, /** @type {Model} */ one, from, to) => inches(carried(flip(one.at), from, to)),
  nudge(state, [right, down], far) {
    const [one, terrain] = [
      model(state, state.selected),
      state.tab === "setup" && selectedTerrain(state),
    ];
    /** @type {Point} */
    const step = [right * (far ? 1 : 0.1), down * (far ? 1 : 0.1)];
    if (terrain)
      return () =>
        editEntry(state, terrain.id, (/** @type {Terrain} */ now) =>
          shiftTerrain(now, { ...now }, [0, 0], step),
        );
    return (
      one && (() => movePieces(state, { [one.id]: inches(carried(flip(one.at), [0, 0], step)) }))
    );
  },
  key(state, key) {
    const tool = holding(state, "terrain");
    return key === "Enter" && tool && tool.points.length >= 3
      ? () => addTerrain(state, tool)
      : undefined;
  },
  deploy(_, draft, /** @type {ModelEntry & Terrain} */ one, list, near) {
    if (list === "terrain") shiftTerrain(one, { ...one }, [0, 0], [1.5, 1.5]);
    else one.at = freeSpot(draft, near, one);
  },
  listFor: () => "models",

  summary: (/** @type {Model} */ one) => statistics(one, ["spd", "mat", "def", "arm"]),
  newcomers: (state) => [
    [term("model"), () => add(state, "models", "solo", SOLO)],
    [t("setup.unit", { count: UNIT_SIZE }), () => add(state, "models", "unit", TROOPER, UNIT_SIZE)],
    ...Object.entries(NEWCOMERS).map(
      ([type, fields]) =>
        /** @type {Action} */ ([term(type), () => add(state, "models", type, { type, ...fields })]),
    ),
  ],
  form(state, one) {
    const terrain = selectedTerrain(state);
    return terrain ? terrainForm(state, terrain) : modelForm(state, /** @type {Model} */ (one));
  },
  groundTools: terrainTools,
  settings: (state) => [abilitiesForm(state), tableForm(state)],
  card,
  track: turnBar,
  controls: moveControls,
  moreControls: () => null,
  yetToAct,
  legend: [
    ["lane", "legend.lane"],
    ["short", "legend.short"],
    ["sight", "legend.sight"],
  ],
  beforeCharging: () => null,
  idle: () => t("prompt.idle"),
  otherSteps: {
    damage: "damage ID 1",
    remove: "remove ID",
    set: "set ID mods.damage 2",
    push: "push ID away OTHER 1",
    pushed: "move direct 2 pushed X Y",
    shift: "shift ID X Y",
  },
  following({ asking }, { plans, goal }, index) {
    const { by, target, play } = plans[index];
    // The best run may call on others if it goes badly, so it keeps all that it was offered.
    const offered = asking.search === "run" && !index ? asking.runners : by;
    return {
      steps: play,
      intent: { kind: "run", by: offered, target, goal, "charges-only": asking.chargesOnly },
    };
  },
  planSummary: (_, /** @type {TablePlan} */ { run }) => run.length > 1 && runList(run),
  threatSummary,
};

/** A tap on a safe spot takes the threatened model there. @param {State} state @param {Point} point @returns {Gesture | null} */
function safeSpot(state, point) {
  const [spot] = refuges(state)
    .filter((at) => apart(flip(at), point) < pixels(state.view, 14))
    .sort((a, b) => apart(flip(a), point) - apart(flip(b), point));
  return spot ? { tap: () => movePieces(state, { [state.selected ?? ""]: spot }) } : null;
}

/** @param {State} state */
function tableForm(state) {
  const { position } = state.table;
  const size = tableSize(position);
  /** @type {Labelled[]} */
  const reaches = ["unit", "model"].map((value) => [value, t(`option.charge-attacks.${value}`)]);
  return fold(
    t("table"),
    `${size.join(" × ")}″`,
    grid(
      2,
      textField(t("title"), position.title, setter(state, ["title"]), { wide: true }),
      [t("width"), t("depth")].map((side, i) =>
        measureField(side, size[i], (length) => setter(state, ["table"])(size.with(i, length)), {
          least: 1,
        }),
      ),
    ),
    selectField(
      t("option.charge-attacks"),
      position.options?.["charge-attacks"] ?? "unit",
      reaches,
      setter(state, ["options", "charge-attacks"]),
    ),
  );
}

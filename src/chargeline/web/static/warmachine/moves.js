// Moving models in play: aiming a charge, tapping out a path, and placing troopers.

import { apart, carried, flip, inches } from "../board/points.js";
import { pixels } from "../board/view.js";
import { call, lastGood, latest, question } from "../engine/answers.js";
import { holding, update } from "../state.js";
import { offerButtons, offers } from "../table/offers.js";
import { nameOf, select } from "../table/pieces.js";
import { chosenOption } from "../table/questions.js";
import { awaiting, moment, play, scene } from "../table/record.js";
import {
  button,
  chip,
  form,
  formField,
  grid,
  hint,
  measureField,
  row,
  submit,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { trouble } from "../ui/trouble.js";
import { rounded, t } from "../words.js";
import { model, radius } from "./space.js";

/** @param {State} state */
const purpose = (state) =>
  state.tab === "referee" && awaiting(state)?.kind === "decision" && awaiting(state)?.purpose;

/** Whether a charge is declared, and its move is awaited. @param {State} state */
export const isAiming = (state) => purpose(state) === "move";

/** @param {State} state */
export const isSlamming = (state) => isAiming(state) && Boolean(scene(state)?.slamming);

/** @param {State} state */
export const charger = (state) => model(state, awaiting(state)?.about[0]);

/** The engine turns a slam to its target, and stops it where it must. @type {Aim} */
const WHOLE_SLAM = { kind: "aim", heading: 0, inches: 1000, snap: 0 };

/** The move that the board shows. A slam has only one line, so it shows before any tap. @param {State} state */
export const shownAim = (state) => holding(state, "aim") ?? (isSlamming(state) ? WHOLE_SLAM : null);

/** @param {State} state @param {Aim} aim */
const aimRequest = (state, { heading, inches, snap }) => ({
  ...moment(state),
  heading,
  inches,
  snap,
});

/** @param {State} state */
export function aimQuestions(state) {
  const aim = shownAim(state);
  return aim ? [question("aim", aimRequest(state, aim))] : [];
}

/** The table's heading from one point of the board to another. @type {(from: Point, to: Point) => number} */
const headingTo = (from, to) =>
  rounded(((Math.atan2(from[1] - to[1], to[0] - from[0]) * 180) / Math.PI + 360) % 360);

/** Play the move as it is aimed now. One that would fail is left lined up, unless the player has seen that it does. @param {State} state */
async function playAim(state, { failing = false } = {}) {
  const aim = holding(state, "aim");
  const move = aim && (await call(state, "aim", aimRequest(state, aim)));
  if (move?.ok && (move.success || failing) && state.tool === aim) play(state, [move.step]);
}

/** Drag the charger along a lane, or tap where it should end. @param {State} state @param {Point} from @returns {Gesture} */
function aimCharge(state, from) {
  const mover = charger(state);
  if (!mover) return {};
  const [start, end] = [flip(mover.at), lastGood(state, "aim")?.end];
  const grip = [end && flip(end), start].find(
    (centre) => centre && apart(centre, from) < radius(mover) + pixels(state.view, 12),
  );
  /** @param {Point} to */
  const aimAt = (to) =>
    update(state, {
      tool: {
        kind: "aim",
        heading: headingTo(start, to),
        inches: rounded(apart(start, to)),
        snap: pixels(state.view, 10),
      },
      refused: null,
      proof: null,
    });
  if (!grip) return { tap: aimAt };
  return {
    move: (to) => aimAt(carried(grip, from, to)),
    drop(to) {
      aimAt(carried(grip, from, to));
      playAim(state);
    },
    cancel: () => update(state, { tool: null }),
  };
}

/** @param {State} state */
function aimControls(state) {
  const [aim, known] = [holding(state, "aim"), latest(state, "aim")];
  /** @param {Partial<Aim>} changes */
  const retype = (changes) =>
    update(state, { tool: { kind: "aim", heading: 0, inches: 0, ...shown, ...changes, snap: 0 } });
  const move = known?.answer;
  // A heading that was tapped is snapped into its lane, and one that was typed is kept.
  const shown = aim?.snap && move?.ok ? { heading: move.heading, inches: move.inches } : aim;
  const option = /** @type {Lanes | undefined} */ (chosenOption(state));
  if (!shown)
    return row(
      button(
        t("aim.type"),
        () => retype({ heading: option?.heading ?? 0, inches: option?.may ?? 0 }),
        { class: "link" },
      ),
    );
  const failing = Boolean(known?.fresh && move?.ok && !move.success);
  return [
    grid(
      2,
      measureField(t("aim.heading"), shown.heading, (heading) => retype({ heading }), {
        live: true,
      }),
      measureField(t("aim.inches"), shown.inches, (length) => retype({ inches: length }), {
        least: 0,
        live: true,
      }),
    ),
    row(
      button(t(failing ? "aim.fail" : "aim.move"), () => playAim(state, { failing }), {
        class: failing ? "danger" : "primary",
      }),
    ),
    move &&
      h(
        "div",
        { "aria-busy": !known.fresh },
        move.ok ? hint(move.texts.join(" ")) : trouble(state, move),
      ),
  ];
}

/** @param {State} state */
const unplaced = (state) => (purpose(state) === "place" ? (awaiting(state)?.about ?? []) : []);

/** @param {State} state */
export const nextTrooper = (state) =>
  unplaced(state).find((id) => id === state.selected) ?? unplaced(state)[0];

/** @param {State} state @param {string} id @param {unknown[]} at */
const place = (state, id, at) => play(state, [`place ${id} ${at.join(" ")}`]);

/** Drag a trooper, or pick one and tap its spot. @param {State} state @param {Point} from @param {Model[]} under @returns {Gesture} */
function placeTrooper(state, from, under) {
  const trooper = under.find(({ id }) => unplaced(state).includes(id));
  if (!trooper) return { tap: () => place(state, nextTrooper(state), inches(from)) };
  /** @param {Point} to */
  const spot = (to) => inches(carried(flip(trooper.at), from, to));
  return {
    tap: () =>
      trooper.id === state.selected
        ? place(state, trooper.id, inches(from))
        : select(state, trooper.id),
    move: (to) =>
      update(state, {
        selected: trooper.id,
        tool: { kind: "held", places: { [trooper.id]: spot(to) } },
      }),
    drop: (to) => place(state, trooper.id, spot(to)),
    cancel: () => update(state, { tool: null }),
  };
}

/** @param {State} state */
const placeControls = (state) => [
  offerButtons(
    state,
    offers(state).filter(({ kind }) => kind === "place"),
  ),
  h(
    "div.chips",
    null,
    unplaced(state).map((id) =>
      chip(nameOf(state, id), id === nextTrooper(state), () => select(state, id), { key: id }),
    ),
  ),
  h(
    "details.aside",
    null,
    h("summary", null, t("place.type")),
    form(
      ({ x, y }) => place(state, nextTrooper(state), [x, y]),
      formField("x", "X", { inputmode: "decimal" }),
      formField("y", "Y", { inputmode: "decimal" }),
      submit(t("place.here")),
    ),
  ),
];

/** Each tap adds a point to an advance or a run. Dragging moves the last one. @param {State} state @param {PathTool} tool @param {Point} from @returns {Gesture} */
function tapPath(state, tool, from) {
  const mover = model(state, tool.offer.by[0]);
  if (!mover) return {};
  const start = flip(mover.at);
  /** @param {Place[]} before @param {Point} to */
  function endAt(before, to) {
    const places = [...(tool.offer.needs === "points" ? before : []), inches(to)];
    const words =
      tool.offer.needs === "heading"
        ? [headingTo(start, to), rounded(apart(start, to))]
        : places.flat();
    update(state, { tool: { ...tool, places, words: words.map(String) }, refused: null });
  }
  const last = /** @type {Point} */ (tool.places.at(-1) ?? mover.at);
  const gripped = apart(flip(last), from) < radius(mover) + pixels(state.view, 8);
  return {
    tap: () => endAt(tool.places, from),
    move: gripped
      ? (to) => endAt(tool.places.slice(0, -1), carried(flip(last), from, to))
      : undefined,
  };
}

/** @param {State} state @param {Point} point @param {Model[]} under @returns {Gesture | null} */
export function pressInPlay(state, point, under) {
  const path = holding(state, "path");
  if (path) return tapPath(state, path, point);
  if (isAiming(state)) return aimCharge(state, point);
  return unplaced(state).length ? placeTrooper(state, point, under) : null;
}

/** @param {State} state */
export const moveControls = (state) =>
  isAiming(state)
    ? [chosenOption(state)?.reachable && hint(t("prompt.hint.move-table")), aimControls(state)]
    : unplaced(state).length > 0 && placeControls(state);

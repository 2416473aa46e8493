// What is laid over either board: arrows, trails, a ruling's proof, and faults.

import { fresh, lastGood, latest } from "../engine/answers.js";
import { gameOf, holding } from "../state.js";
import { whereIs } from "../table/arrange.js";
import { LISTS, entry, onBoard, piece, sideClass } from "../table/pieces.js";
import { cardAdvice, chosenOption, lanes } from "../table/questions.js";
import { scene } from "../table/record.js";
import { h } from "../ui/dom.js";
import { apart, atHour, between, hourTo, line, loop, middle, moveTo, toward } from "./points.js";
import { pixels } from "./view.js";

/** An arrow that stops `short` of its last point. @param {View} view @param {Point[]} points @param {string} look */
export function arrow(view, points, look, short = 0) {
  const [before, end] = points.slice(-2);
  if (!end || apart(before, end) <= short) return null;
  const tip = toward(end, before, short);
  const barbs = [-0.8, 0.8].map((hours) =>
    atHour(tip, hourTo(end, before) + hours, pixels(view, 13)),
  );
  return h(
    "g.arrow",
    { class: look },
    h("path.shaft", { d: line([...points.slice(0, -1), toward(tip, before, pixels(view, 6))]) }),
    h("path.arrowhead", { d: loop([tip, ...barbs]) }),
  );
}

/** The outline of a piece where it was, or would be. @param {State} state @param {Piece} of @param {Point} at */
export const ghost = (state, of, [cx, cy], look = "") =>
  h("circle.ghost", {
    class: `${sideClass(state, of.side)} ${look}`,
    cx,
    cy,
    r: gameOf(state).girth(of),
  });

/** Each piece's way from place to place, with its outline where it is not. @param {State} state @param {readonly Trail[] | undefined} all @param {"past" | "planned"} look */
export function trails(state, all, look) {
  const game = gameOf(state);
  return (all ?? []).map(({ piece: id, places }) => {
    const [one, points] = [piece(state, id), spots(state, places)];
    if (!one || points.length < 2) return null;
    return [
      arrow(state.view, points, look, game.girth(one)),
      ghost(state, one, points[look === "planned" ? points.length - 1 : 0], look),
    ];
  });
}

/** @param {State} state @param {readonly Place[]} places */
export const spots = (state, places) =>
  places.map((at) => gameOf(state).spot(state, at)).filter((spot) => spot !== undefined);

/** What has just moved, and what the step on offer would move. @param {State} state @returns {Overlay} */
export function moves(state) {
  if (state.tab === "setup" || state.tab === "plans" || state.proof) return {};
  const target = state.tab === "can" && chosenOption(state)?.target;
  const advice = target ? cardAdvice(state, target) : fresh(state, "advice");
  const planned = lastGood(state, "trial") ?? (advice?.ok && !state.tool ? advice : null);
  const ahead = state.tab === "can" && gameOf(state).drawsRoutes ? [] : planned?.trails;
  return {
    under: [trails(state, scene(state)?.trails, "past"), trails(state, ahead, "planned")],
    sight: state.tool ? [] : ahead?.flatMap(({ places }) => spots(state, places)),
  };
}

/** The marks on show: those of the ruling that was tapped, or of the step just refused or tried. @param {State} state @returns {readonly Mark[]} */
export function marksShown(state) {
  const trial = holding(state, "path") && latest(state, "trial")?.answer;
  const refused = state.refused ?? (trial && !trial.ok ? trial : null);
  if (state.proof)
    return (fresh(state, "scene") && scene(state)?.now.rulings[state.proof.index]?.marks) || [];
  if (refused?.refusal) return refused.refusal.marks ?? [];
  const why = fresh(state, "proof");
  return why?.ok && state.target && !chosenOption(state)?.reachable ? why.marks : [];
}

/** The places of a mark, on the board. @param {State} state @param {Mark} mark @returns {Point[]} */
export function pointsOf(state, { points, hexes, piece: id }) {
  const own = whereIs(state, id);
  return own ? [own] : spots(state, [...points, ...hexes.map((hex) => [hex])]);
}

/** @param {State} state @param {Mark} mark @param {Point[]} points @returns {Child} */
function shape(state, mark, points) {
  const [[cx, cy], game] = [points[0], gameOf(state)];
  switch (mark.kind) {
    case "arrow":
      return arrow(state.view, points, mark.tone);
    case "line":
      return h("path.edge", { d: line(points) });
    case "measure": {
      const across = hourTo(points[0], points[points.length - 1]) + 3;
      const ticks = points.map((at) =>
        line([-5, 5].map((side) => atHour(at, across, pixels(state.view, side)))),
      );
      return h("path.edge", { d: line(points) + ticks.join("") });
    }
    case "circle":
      return h("circle.edge.range", { cx, cy, r: mark.radius });
    case "base":
      return h("circle.zone", { cx, cy, r: mark.radius });
    case "area":
      return h("path.zone", { d: game.area(state, mark) });
    case "piece": {
      const one = onBoard(state, mark.piece);
      const feature = game.features(state).find(({ id }) => id === mark.piece);
      if (!one) return feature && h("path.zone", { d: loop(feature.outline) });
      return h("circle.edge.picked", { cx, cy, r: game.girth(one) + pixels(state.view, 3) });
    }
  }
}

/** A ruling's own geometry. Drawing it takes no rule. @param {State} state @returns {Overlay} */
export function proof(state) {
  const drawn = marksShown(state)
    .map((mark) => ({ mark, points: pointsOf(state, mark) }))
    .filter(({ points }) => points.length);
  const tags = drawn.flatMap(({ mark: { label, tone, kind, radius }, points }) => {
    const clear = kind === "piece" ? 0.6 : points.length === 1 ? radius : undefined;
    return label ? [{ at: middle(points), text: label.text, look: tone, clear }] : [];
  });
  return {
    over: drawn.map(({ mark, points }) =>
      h("g.mark", { class: mark.tone }, shape(state, mark, points)),
    ),
    tags,
  };
}

/** The pieces and terrain that a fault is about. @param {State} state @param {Fault} fault @returns {string[]} */
export function culprits({ table: { position } }, { path, data }) {
  const [, name, index] = /^(\w+)\[(\d+)\]/.exec(path ?? "") ?? [];
  const list = [...LISTS, /** @type {const} */ ("terrain")].find((one) => one === name);
  const ids = [list && position[list]?.[Number(index)]?.id, data.ids].flat();
  return [...new Set(ids)].flatMap((id) =>
    typeof id === "string" && entry(position, id) ? [id] : [],
  );
}

/** Overlaps and other faults, each marked where it is. @param {State} state @returns {Overlay} */
export function faults(state) {
  const [held, answer] = [lanes(state)?.answer, latest(state, "scene")?.answer];
  const groups = holding(state, "held")
    ? (held?.ok && held.overlaps) || []
    : ((answer && !answer.ok && answer.errors) || []).map((fault) => culprits(state, fault));
  const over = groups.map((ids) => {
    const [one, other = one] = ids
      .map((id) => whereIs(state, id))
      .filter((spot) => spot !== undefined);
    const rings = ids.map((id) => {
      const [found, spot] = [onBoard(state, id), whereIs(state, id)];
      const r = found && gameOf(state).girth(found) + pixels(state.view, 2);
      return r && spot && h("circle.fault-ring", { transform: moveTo(spot), r });
    });
    const both = ids.every((id) => onBoard(state, id));
    const transform =
      one && `${moveTo(both ? between(one, other) : one)} scale(${pixels(state.view, 1)})`;
    const sign = [h("circle", { r: 9 }), h("path", { d: "M0-4.5v5M0 4.5v.1" })];
    return [rings, transform && h("g.fault", { transform }, sign)];
  });
  return { over };
}

/** @param {View} view @param {Point} at @param {string} look */
export const handle = (view, [cx, cy], look) =>
  h("circle.handle", { class: look, cx, cy, r: pixels(view, look === "side" ? 4 : 6.5) });

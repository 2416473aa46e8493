// La Bataille's counters: arm, strength, formation and state, with a point on the front.

import { apart, between, hourTo, moveTo } from "../board/points.js";
import { named, sideClass } from "../table/pieces.js";
import { h } from "../ui/dom.js";
import { has, t, term } from "../words.js";
import { centres } from "./grid.js";

// Counters are drawn 100 to a hex.
/** @type {Record<string, string>} */
const ARMS = {
  infantry: "M-15-23h30v18h-30ZM-15-23 15-5M-15-5 15-23",
  cavalry: "M-15-23h30v18h-30ZM-15-5 15-23",
  artillery: "M-15-23h30v18h-30ZM-2-14a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
};
/** @type {Record<string, string>} */
const FORMATIONS = {
  column: "M-4-7h8M-4-2.3h8M-4 2.3h8M-4 7h8",
  line: "M-8-1h16M-8 1h16",
  square: "M-6-6H6V6H-6Z",
  skirmish: "M-6 4h.5M0-4h.5M6 4h.5",
  general: "M-5-5h.5M5-5h.5M0 0h.5M-5 5h.5M5 5h.5",
  limbered: "M-7 3a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M0 1l7-5",
  unlimbered: "M0-7V7M-5-2v7M5-2v7",
};
const STAR = "M0-9 2.6-3.1 9-2.6 4.2 1.7 5.6 8 0 4.7-5.6 8-4.2 1.7-9-2.6-2.6-3.1Z";

/** @param {Partial<Counter>} unit */
export const formationOf = (unit) =>
  unit.formation ?? (unit.arm === "artillery" ? "unlimbered" : "column");

/** What ails a unit: each has a badge. @param {Partial<Counter>} unit */
const statesOf = ({ order = "", readiness = "" }) =>
  [order, readiness].filter((state) => has(`badge.${state}`));

/** A counter in words. @param {Partial<Counter>} unit */
export function describeCounter(unit) {
  if (!unit.arm) return t("leader");
  return [unit.arm, formationOf(unit), ...statesOf(unit)].map(term).join(" · ");
}

/** @param {Counter} unit @param {Point[]} hexes @param {string} offset Its place in the stack. @param {string} look @param {string} role */
function counter(unit, hexes, offset, look, role) {
  const [first, last] = [hexes[0], hexes[hexes.length - 1]];
  const facing = unit.facing ?? 12;
  const half = 31 + apart(first, last) * 50;
  // A long counter lies along its hexes, even if its facing has been typed wrong.
  const lie = hexes.length > 1 ? (hourTo(first, last) - 3) * 30 : facing * 30;
  // Print is turned with the counter, but never so far that it is hard to read.
  const print = (((lie % 90) + 135) % 90) - 45;
  const transform = `${moveTo(between(first, last))} scale(0.01) ${offset}`;
  return h(
    "g.piece.counter",
    {
      key: unit.id,
      "data-id": unit.id,
      class: `${look} ${role} ${unit.order ?? ""}`,
      transform,
    },
    h("title", null, `${named(unit)}: ${describeCounter(unit)}`),
    h("path.front", { d: "M-13-30 0-47 13-30Z", transform: `rotate(${facing * 30})` }),
    h(
      "g",
      { transform: `rotate(${lie})` },
      role && h("rect.halo", { x: -half - 6, y: -37, width: half * 2 + 12, height: 74, rx: 11 }),
      h("rect.body", { x: -half, y: -31, width: half * 2, height: 62, rx: 6 }),
      h("rect.rim", { x: -half + 3.5, y: -27.5, width: half * 2 - 7, height: 55, rx: 3.5 }),
    ),
    h(
      "g",
      { transform: `rotate(${print})` },
      h("path.arm", { d: ARMS[unit.arm ?? ""] }),
      h(
        "text.strength",
        { x: -11, y: 21, class: (unit.increments ?? 0) > 9 && "long" },
        unit.increments ?? "?",
      ),
      h("path.formation", { d: FORMATIONS[formationOf(unit)], transform: "translate(14 12)" }),
    ),
    statesOf(unit).map((state, i) =>
      h(
        "g.badge",
        { class: state, transform: `translate(${31 - i * 62} 31)` },
        h("circle", { r: 13 }),
        h("text", { y: 6 }, t(`badge.${state}`)),
      ),
    ),
  );
}

/** @param {Counter} leader @param {Point} centre @param {number} depth @param {string} look @param {string} role */
function leaderToken(leader, centre, depth, look, role) {
  const transform = `${moveTo(centre)} scale(0.01) translate(${-33 + depth * 14} -30)`;
  return h(
    "g.piece.leader",
    { key: leader.id, "data-id": leader.id, class: `${look} ${role}`, transform },
    h("title", null, named(leader)),
    role && h("circle.halo", { r: 20 }),
    h("circle.body", { r: 14 }),
    h("path.star", { d: STAR }),
  );
}

/**
 * The first of a stack lies on top, unless another is picked. Enemies in one hex, such as cavalry
 * that has ridden into a square, lie side by side.
 * @param {State} state @param {Counter[]} pieces @param {(id: string) => string} roleOf
 */
export function drawCounters(state, pieces, roleOf) {
  /** @type {Map<string, Counter[]>} */
  const stacks = new Map();
  /** @param {Counter} piece */
  const place = ({ list, at }) => `${list} ${[at].flat()[0]}`;
  for (const piece of pieces)
    stacks.set(place(piece), [...(stacks.get(place(piece)) ?? []), piece]);
  const drawn = pieces.flatMap((piece) => {
    const [hexes, stack] = [centres(state, piece.at), stacks.get(place(piece)) ?? []];
    if (!hexes.length) return [];
    const [role, look] = [roleOf(piece.id), sideClass(state, piece.side)];
    const depth = stack.filter(({ side }) => side === piece.side).indexOf(piece);
    const shared = stack.some(({ side }) => side !== piece.side);
    const aside = shared ? (piece.side === stack[0].side ? -22 : 22) : 0;
    const offset = `translate(${aside + depth * 8} ${aside / 2 + depth * 8}) scale(${shared ? 0.72 : 1})`;
    const isLeader = piece.list === "leaders";
    const node = isLeader
      ? leaderToken(piece, hexes[0], stack.indexOf(piece), look, role)
      : counter(piece, hexes, offset, look, role);
    return [{ node, height: (isLeader ? 2000 : 0) + (role === "selected" ? 1000 : 0) - depth }];
  });
  return drawn.sort((a, b) => a.height - b.height).map(({ node }) => node);
}

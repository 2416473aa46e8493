// Warmachine's models: a base to scale, its label, its boxes and points, and what has befallen it.

import { atHour, flip, moveTo } from "../board/points.js";
import { named, sideClass } from "../table/pieces.js";
import { h, remember } from "../ui/dom.js";
import { has, t } from "../words.js";
import { radius } from "./space.js";

const UNIT_COLOURS = 6;
const MOST_PIPS = 9;

/** Labels that a name could have, the likeliest first. @param {string} name @param {string} side @param {boolean} numbered */
function candidates(name, side, numbered) {
  const words = (name.match(/\p{L}+/gu) ?? ["#"]).filter(
    (word, i, all) => i === all.length - 1 || word.toLowerCase() !== side,
  );
  const letters = [
    ...words.map((word) => [...word][0].toUpperCase()),
    ...[...words.join("")].slice(1),
  ];
  const [first, ...later] = letters;
  if (numbered || first > "\u2e7f")
    return [...letters, ..."ABCDEFGHJKLMNPQRSTUVWXYZ"].map((letter) => letter.toUpperCase());
  return [...later, ..."123456789"].map((letter) => first + letter);
}

/** A label for each model that no other of its side has: `guard-3` is G3, and `red-crusher` Cr. */
const labels = remember((/** @type {ModelEntry[] | undefined} */ all) => {
  /** @type {Map<string, {prefix: string, colour: number, count: number}>} */
  const groups = new Map();
  /** @type {Set<string>} */
  const taken = new Set();
  /** @type {Map<string, number>} */
  const units = new Map();
  return new Map(
    (all ?? []).map((one) => {
      const [name, { side }] = [named(one), one];
      const number = /\d{1,2}$/.exec(one.unit ? one.id : name)?.[0];
      const key = `${side} ${one.unit ?? (number ? name.replace(/\d+$/, "") : one.id)}`;
      if (!groups.has(key)) {
        const free = candidates(name, side, Boolean(number ?? one.unit)).find(
          (text) => !taken.has(side + text),
        );
        if (one.unit) units.set(side, (units.get(side) ?? 0) + 1);
        groups.set(key, {
          prefix: free ?? "",
          colour: (units.get(side) ?? 0) % UNIT_COLOURS,
          count: 0,
        });
        taken.add(side + free);
      }
      const group = groups.get(key) ?? { prefix: "", colour: 0, count: 0 };
      group.count += 1;
      const usual = group.prefix + (number ?? (one.unit ? group.count : ""));
      const text = number && taken.has(`${side} ${usual}`) ? group.prefix + group.count : usual;
      taken.add(`${side} ${text}`);
      return [one.id, { text, look: one.unit ? `unit-${group.colour}` : "", full: fullBoxes(one) }];
    }),
  );
});

/** @param {Pick<Model, "boxes" | "grid">} model */
export const boxesLeft = ({ boxes, grid }) =>
  grid ? grid.join("").replace(/[a-z]/g, "").length : boxes;

/** @param {Pick<Model, "boxes" | "grid">} model */
const fullBoxes = ({ boxes, grid }) => (grid ? grid.join("").length : (boxes ?? 1));

/** Its boxes as an arc round the rim, once it has lost any. @param {number} share @param {number} r */
const gauge = (share, r) =>
  share < 1 &&
  h(
    "g.gauge",
    { transform: "rotate(-90)" },
    h("circle.lost", { r }),
    h("circle.left", { r, pathLength: 100, "stroke-dasharray": `${share * 100} 100` }),
  );

/** @param {Model} model @param {number} r */
function pips({ focus = 0, fury = 0 }, r) {
  const count = Math.min(focus + fury, MOST_PIPS);
  return Array.from({ length: count }, (_, i) => {
    const [cx, cy] = atHour([0, 0], ((i - (count - 1) / 2) * 50) / r, r);
    return h("circle.pip", { class: i < focus ? "focus" : "fury", cx, cy, r: 12 });
  });
}

/** @param {Model} model @param {{text: string, full: number}} label @param {string} look @param {string} role Such as `selected`, or nothing. */
function base(model, { text, full }, look, role) {
  const r = radius(model) * 100;
  const status = model.status ?? [];
  const badge = status.find((one) => has(`badge.${one}`)) ?? (model.effects?.length && "effect");
  return h(
    "g.piece.base",
    {
      key: model.id,
      "data-id": model.id,
      class: `${look} ${status.includes("activated") ? "spent" : ""}`,
      transform: `${moveTo(flip(model.at))} scale(0.01)`,
    },
    h("title", null, named(model)),
    role && h("circle.halo", { r: r + 14 }),
    h("circle.body", { r }),
    h("circle.rim", { r: r - 9 }),
    gauge((boxesLeft(model) ?? full) / full, r - 7),
    h("text", { y: r * 0.29, "font-size": Math.round(r * (text.length > 2 ? 0.68 : 0.86)) }, text),
    pips(model, r),
    badge &&
      h(
        "g.badge",
        { transform: `translate(${r * 0.72} ${r * 0.72}) scale(2)` },
        h("circle", { r: 13 }),
        h("text", { y: 6 }, t(`badge.${badge}`)),
      ),
  );
}

/** A model that has not changed keeps its drawing. @type {WeakMap<Model, {key: string, node: VNode}>} */
const drawn = new WeakMap();

/** @param {State} state @param {Model[]} models @param {(id: string) => string} roleOf */
export function bases(state, models, roleOf) {
  const all = labels(state.table.position.models);
  return models.map((model) => {
    const label = all.get(model.id) ?? { text: "", look: "", full: 1 };
    const look = `${sideClass(state, model.side)} ${label.look} ${roleOf(model.id)}`;
    const key = `${look} ${label.text} ${state.lang}`;
    if (drawn.get(model)?.key !== key)
      drawn.set(model, { key, node: base(model, label, look, roleOf(model.id)) });
    return drawn.get(model)?.node;
  });
}

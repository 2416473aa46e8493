// Warmachine's models: a base to scale, its initials, and marks for what has befallen it.

import { sideClass } from "../table/pieces.js";
import { h } from "../ui/dom.js";
import { has, t } from "../words.js";
import { flip, moveTo } from "./points.js";
import { radius } from "./spots.js";

/** Two characters to know a model by: `guard-3` is G3, and `red-crusher` Cr. @param {Json} model */
function initials({ name, id, side }) {
  const text = String(name ?? id);
  const words = (text.match(/\p{L}+/gu) ?? [text]).filter(
    (word, i, all) => i === all.length - 1 || word.toLowerCase() !== side,
  );
  const [first = "", second = ""] = [...words[0]];
  const number = text.match(/\d{1,2}$/)?.[0];
  const wide = first > "\u2e7f";
  return (
    first.toUpperCase() +
    (number ?? (wide ? "" : words[1] ? [...words[1]][0].toUpperCase() : second))
  );
}

/** @param {Json} model @param {string} role Such as `selected`, or nothing. */
function base(model, role) {
  const r = radius(model) * 100;
  const text = initials(model);
  const status = model.status ?? [];
  const badge = status.find((/** @type {string} */ one) => has(`badge.${one}`));
  const classes = `${sideClass(model.side)} ${role} ${status.includes("activated") ? "spent" : ""}`;
  return h(
    "g.piece.base",
    {
      key: model.id,
      "data-id": model.id,
      class: classes,
      transform: `${moveTo(flip(model.at))} scale(0.01)`,
    },
    h("title", null, model.name ?? model.id),
    role && h("circle.halo", { r: r + 14 }),
    h("circle.body", { r }),
    h("circle.rim", { r: r - 9 }),
    h("text", { y: r * 0.27, "font-size": Math.round(r * (text.length > 2 ? 0.66 : 0.78)) }, text),
    badge &&
      h(
        "g.badge",
        { transform: `translate(${r * 0.72} ${r * 0.72}) scale(2)` },
        h("circle", { r: 13 }),
        h("text", { y: 6 }, t(`badge.${badge}`)),
      ),
  );
}

/** A model that has not changed keeps its drawing. @type {WeakMap<Json, {look: string, node: VNode}>} */
const drawn = new WeakMap();

/** @param {Json[]} models @param {(id: string) => string} roleOf */
export function bases(models, roleOf) {
  return models.map((model) => {
    const look = `${roleOf(model.id)} ${t("badge.knocked-down")}`;
    const known = drawn.get(model);
    if (known?.look === look) return known.node;
    const node = base(model, roleOf(model.id));
    drawn.set(model, { look, node });
    return node;
  });
}

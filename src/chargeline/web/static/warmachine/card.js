// A model's card in play: its boxes, grid and points, its abilities in words, and its buffs.

import { flip } from "../board/points.js";
import { toScreen } from "../board/view.js";
import { latest, vocabulary } from "../engine/answers.js";
import { editEntry } from "../table/editing.js";
import { setField } from "../table/piece-form.js";
import { named, sideClass } from "../table/pieces.js";
import { awaiting, play } from "../table/record.js";
import { answered, button, fold, folds, hint, row, stepper } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { labelOf, picker } from "../ui/fields.js";
import { cited } from "../ui/trouble.js";
import { joined, t, term } from "../words.js";
import { abilityChoices, abilityName } from "./abilities.js";
import { boxesLeft } from "./bases.js";
import { model, models } from "./space.js";
import { terrainNow } from "./terrain.js";

const INSET_WIDTH = 145;
const STATISTICS = /** @type {const} */ (["spd", "mat", "rat", "aat", "def", "arm", "ctrl"]);
const POINTS = /** @type {const} */ (["focus", "fury", "tokens"]);

/** @typedef {(typeof STATISTICS)[number]} Statistic */

/** @param {Pick<Model, Statistic>} one @param {readonly Statistic[]} keys */
export const statistics = (one, keys = STATISTICS) =>
  keys
    .filter((key) => typeof one[key] === "number")
    .map((key) => `${key.toUpperCase()} ${one[key]}`)
    .join(" · ");

/** @param {Model} one */
const vitals = (one) =>
  [
    (boxesLeft(one) ?? 1) > 1 || one.grid ? `${labelOf({ key: "boxes" })} ${boxesLeft(one)}` : "",
    ...POINTS.map((key) => (one[key] ? `${labelOf({ key })} ${one[key]}` : "")),
  ].filter(Boolean);

/** A box is `.` or its system's capital, and once marked `x` or a small letter. @param {string} box */
const isMarked = (box) => box >= "a";

/** @param {readonly string[]} columns @param {(column: number, row: number) => unknown} [toggle] */
function damageGrid(columns, toggle) {
  const drawn = columns.map((column, x) =>
    h(
      "div",
      null,
      [...column].map((box, y) => {
        const letter = /[.x]/.test(box) ? "" : box.toUpperCase();
        const control = toggle && {
          "aria-label": t("card.box", { column: x + 1, row: y + 1 }),
          "aria-pressed": isMarked(box),
          onclick: () => toggle(x, y),
        };
        return h(toggle ? "button" : "i", { class: isMarked(box) && "marked", ...control }, letter);
      }),
    ),
  );
  return h("div.damage-grid", { class: columns.length > 6 && "double" }, drawn);
}

/** Where an inset of this height hides least. The selected model and its target count most. @param {State} state @param {number} height */
function emptiestCorner(state, height) {
  const { view } = state;
  /** @param {string} corner */
  const hidden = (corner) =>
    models(state).reduce((sum, { id, at }) => {
      const [x, y] = toScreen(view, flip(at));
      const [across, down] = [
        corner === "top-right" ? view.width - x : x,
        corner === "bottom-left" ? view.height - y : y,
      ];
      const covered = Math.min(across, down) > 0 && across < INSET_WIDTH && down < height + 15;
      return sum + (covered ? (id === state.selected || id === state.target ? 100 : 1) : 0);
    }, 0);
  return ["top-left", "top-right", "bottom-left"].sort((a, b) => hidden(a) - hidden(b))[0];
}

/** The target's or the selected model's boxes and points, in a corner of the board. @param {State} state */
export function inset(state) {
  const underWay = state.tab === "referee" ? awaiting(state) : null;
  const one = model(
    state,
    underWay?.target ?? state.target ?? underWay?.about.at(-1) ?? state.selected,
  );
  if (!one || state.tab === "setup" || state.tool || !vitals(one).length) return null;
  return h(
    "div.inset",
    {
      class: `${sideClass(state, one.side)} ${emptiestCorner(state, one.grid ? 130 : 60)}`,
      "aria-hidden": true,
    },
    h("b", null, named(one)),
    vitals(one).map((text) => h("span", null, text)),
    one.grid && damageGrid(one.grid),
  );
}

/** @param {State} state @param {Model} one */
export function card(state, one) {
  /** @param {"boxes" | (typeof POINTS)[number]} key */
  function counter(key) {
    /** @param {number} by */
    const step = (by) =>
      editEntry(state, one.id, (/** @type {ModelEntry} */ now) => {
        now[key] = Math.max(Number(key === "boxes"), (now[key] ?? Number(key === "boxes")) + by);
      });
    return stepper(
      labelOf({ key }),
      one[key] ?? (key === "boxes" ? "" : 0),
      (value) => setField(state, one.id, [key], value),
      step,
    );
  }
  /** @type {(column: number, row: number) => unknown} */
  function toggle(x, y) {
    const [grid, box] = [one.grid ?? [], one.grid?.[x][y] ?? "."];
    const turned =
      { ".": "x", x: "." }[box] ?? (isMarked(box) ? box.toUpperCase() : box.toLowerCase());
    return setField(state, one.id, ["grid"], grid.with(x, [...grid[x]].with(y, turned).join("")));
  }
  const pool =
    one.fury || one["max-fury"] || /warlock|warbeast/.test(one.type ?? "") ? "fury" : "focus";
  const known = latest(state, "piece");
  const told = known?.answer.ok && known.request.by === one.id ? known.answer : null;
  const effects = abilityChoices(state, vocabulary(state, "warmachine")?.fields.models ?? []).find(
    ({ key }) => key === "effects",
  );
  const arms = [...(one.weapons ?? []), ...(one.guns ?? []), ...(one.spells ?? [])];
  return folds(
    fold(
      t("card", { name: named(one) }),
      joined(vitals(one)),
      h("p.statistics", null, statistics(one)),
      h(
        "div.thumbs",
        null,
        !one.grid && counter("boxes"),
        counter(pool),
        one.tokens ? counter("tokens") : null,
      ),
      one.grid && damageGrid(one.grid, toggle),
      arms.map((arm) => hint(h("b", null, arm.name ?? term(arm.id)), " ", armLine(arm))),
      told &&
        answered(
          Boolean(known?.fresh),
          told.abilities.map(({ name, text, counted }, i) =>
            cited(state, `ability ${i}`, null, [
              h("b", null, name),
              !counted && h("span.pill.bad", null, t("card.not-counted")),
              " ",
              text,
            ]),
          ),
        ),
    ),
    effects &&
      fold(
        t("card.effects"),
        joined(
          (one.effects ?? []).map(
            (id) => effects.choices.find(({ value }) => value === id)?.label ?? id,
          ),
        ),
        picker(
          state,
          effects,
          one.effects ?? [],
          (on) => setField(state, one.id, ["effects"], on),
          told?.buffs,
        ),
        row(
          (terrainNow(state) ?? [])
            .filter(({ by }) => by === one.id)
            .map(({ id, ability = id }) =>
              button(
                t("card.end-template", { name: abilityName(state, ability) }),
                () => play(state, [`remove ${id}`]),
                { icon: "remove" },
              ),
            ),
        ),
      ),
  );
}

/** @param {Arm} arm */
const armLine = (arm) =>
  /** @type {const} */ (["cost", "range", "spray", "rof", "pow"])
    .filter((key) => arm[key] !== undefined)
    .map((key) => `${labelOf({ key })} ${arm[key]}`)
    .join(" · ");

// The photo or map under the board, and placing an army by it.

import {
  adjustPicture,
  errorAt,
  landFourMarks,
  landTwoMarks,
  layPicture,
  toDeploy,
} from "../board/picture.js";
import { toward } from "../board/points.js";
import { refit } from "../board/view.js";
import { chooseFile } from "../keep/bytes.js";
import { gameOf, holding, toast, update } from "../state.js";
import { movePieces } from "../table/editing.js";
import { change, undo } from "../table/history.js";
import { activeSide, named, sideChoices, sideName, standing } from "../table/pieces.js";
import {
  button,
  chip,
  field,
  fold,
  form,
  formField,
  hint,
  row,
  section,
  segments,
  submit,
  typedNumber,
} from "../ui/controls.js";
import { h, textOf } from "../ui/dom.js";
import { inchesText, t } from "../words.js";
import { swatch } from "./pieces.js";

/** @param {State} state */
export function pictureForm(state) {
  const [{ picture }, marking, { rectangle }] = [
    state.table,
    holding(state, "mark-picture"),
    gameOf(state),
  ];
  const choose = button(
    t("picture.choose"),
    () => chooseFile((file) => layPicture(state, file), "image/*"),
    { icon: "picture" },
  );
  if (!picture)
    return fold(
      t("picture"),
      "",
      hint(t(rectangle ? "picture.hint-photo" : "picture.hint")),
      row(choose),
    );
  if (marking) return markingForm(state, marking);
  /** @param {2 | 4} count */
  const mark = (count) => () => update(state, { tool: { kind: "mark-picture", count, taps: [] } });
  const onchange = (/** @type {Event} */ event) =>
    adjustPicture(state, { opacity: Number(textOf(event)) });
  return section(
    t("picture"),
    row(
      picture.photo &&
        button(t("photo.place", { side: sideName(activeSide(state)) }), () => startPlacing(state), {
          class: "primary",
        }),
      rectangle &&
        button(t("photo.straighten"), mark(4), { class: picture.photo ? null : "primary" }),
      button(t("picture.scale"), mark(2)),
      chip(t("picture.move"), state.tool?.kind === "slide-picture", (on) =>
        update(state, { tool: on ? { kind: "slide-picture" } : null }),
      ),
    ),
    field(
      t("picture.opacity"),
      h("input", { type: "range", min: 0.1, max: 1, step: 0.05, value: picture.opacity, onchange }),
    ),
    row(
      choose,
      button(t("picture.remove"), () => change(state, { picture: undefined }, { tool: null }), {
        icon: "remove",
      }),
    ),
  );
}

/** @param {State} state @param {MarkTool} tool */
function markingForm(state, { count, taps }) {
  const help = count === 4 ? "photo.mark" : `picture.mark.${state.table.position.game}`;
  return section(
    t(count === 4 ? "photo.straighten" : "picture.scale"),
    hint(t(help), " ", h("b", null, `${taps.length} / ${count}`)),
    taps.length === count &&
      (count === 4 ? rectangleForm(state) : scaleForm(state, taps[0].at, taps[1].at)),
    row(button(t("cancel"), () => update(state, { tool: null }))),
  );
}

/** What the four points are the corners of: the table, unless the player says otherwise. @param {State} state */
function rectangleForm(state) {
  const [width, depth] = gameOf(state).rectangle?.(state) ?? [];
  /** @param {Record<string, string>} typed */
  function straighten(typed) {
    const [x, y, across, deep] = ["x", "y", "width", "depth"].map((key) =>
      Number(typedNumber(typed[key])),
    );
    if (across > 0 && deep > 0 && Number.isFinite(x + y))
      landFourMarks(state, { left: x, right: x + across, bottom: -y, top: -y - deep });
    else toast(state, t("picture.no-rectangle"));
    return false;
  }
  /** @type {(name: string, label: string, usual: number | undefined) => VNode} */
  const number = (name, label, usual) =>
    formField(name, label, {
      inputmode: "decimal",
      mounted: (node) => node.setAttribute("value", String(usual)),
    });
  return [
    hint(t("photo.rectangle")),
    form(
      straighten,
      number("width", t("width"), width),
      number("depth", t("depth"), depth),
      number("x", t("photo.x"), 0),
      number("y", t("photo.y"), 0),
      submit(t("picture.apply")),
    ),
  ];
}

/** @param {State} state @param {Point} first @param {Point} second */
function scaleForm(state, first, second) {
  const game = gameOf(state);
  if (game.rectangle)
    return form(
      ({ inches }) =>
        landTwoMarks(state, [first, toward(first, second, Number(typedNumber(inches)))]),
      formField("inches", t("picture.apart"), { inputmode: "decimal" }),
      submit(t("picture.apply")),
    );
  /** @param {Record<string, string>} labels */
  function land({ a, b }) {
    const there = [a, b]
      .map((label) => game.spot(state, [label.normalize("NFKC").toUpperCase()]))
      .filter((spot) => spot !== undefined);
    if (there.length === 2) landTwoMarks(state, there);
    else toast(state, t("picture.no-such-hex"));
    return false;
  }
  return form(
    land,
    formField("a", t("picture.first-hex")),
    formField("b", t("picture.second-hex")),
    submit(t("picture.apply")),
  );
}

/** Take up the side's models that the photo has not yet placed, and put them down a tap at a time. @param {State} state */
export async function startPlacing(state) {
  const guessed = standing(state).filter(
    (one) => one.side === activeSide(state) && !one["x-error"],
  );
  if (await movePieces(state, Object.fromEntries(guessed.map(({ id }) => [id, undefined]))))
    update(state, { tool: { kind: "deploy", skipped: [] } });
}

/** @param {State} state @param {DeployTool} tool */
export function deploying(state, tool) {
  const [next, ...later] = toDeploy(state);
  const error = errorAt(state, [state.view.x, state.view.y]);
  /** @param {string} side */
  function switchTo(side) {
    update(state, { side });
    if (state.table.picture?.photo) startPlacing(state);
  }
  function finish() {
    refit(state.view);
    update(state, { tool: null });
  }
  function takeBack() {
    undo(state);
    update(state, { tool });
  }
  return section(
    t("photo.tap-in"),
    segments(t("side"), activeSide(state), sideChoices(state), switchTo),
    h(
      "p.next-piece",
      { role: "status" },
      next
        ? [
            swatch(state, next.side),
            t("photo.next", { name: named(next), count: later.length + 1 }),
          ]
        : t("photo.all-placed"),
    ),
    row(
      button(t("undo"), takeBack, { icon: "undo", disabled: !state.past.length }),
      next &&
        button(t("photo.skip"), () =>
          update(state, { tool: { ...tool, skipped: [...tool.skipped, next.id] } }),
        ),
      button(t("done"), finish, { class: next ? null : "primary" }),
    ),
    error && hint(t("photo.error-here", { inches: inchesText(error) })),
  );
}

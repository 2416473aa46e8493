// The photo or map under the board.

import { toward } from "../board/points.js";
import { centres, wholeBoard } from "../board/spots.js";
import { landMarks } from "../gestures/align-picture.js";
import { chooseFile, redrawn } from "../keep/bytes.js";
import { app, toast, update } from "../state.js";
import { onHexes, table, worked } from "../table/history.js";
import {
  button,
  chip,
  field,
  fold,
  form,
  formField,
  hint,
  row,
  submit,
  typedNumber,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";

// Small enough to be autosaved with everything else.
const LONGEST_SIDE = 1800;

/** @param {Blob} file */
export async function layPicture(file) {
  const canvas = await redrawn(file, (longest) => Math.min(longest, LONGEST_SIDE)).catch(
    () => null,
  );
  const box = wholeBoard();
  if (!canvas || !box) return toast(t("picture.unreadable"));
  const { width, height } = canvas;
  const scale = Math.min((box.right - box.left) / width, (box.bottom - box.top) / height);
  update({
    table: worked(table()),
    tab: "setup",
    selected: null,
    underlay: {
      url: canvas.toDataURL("image/jpeg", 0.8),
      width,
      height,
      at: [box.left, box.top],
      scale,
      angle: 0,
      opacity: 0.8,
    },
  });
}

export function pictureForm() {
  const { underlay, tool } = app;
  const choose = button(t("picture.choose"), () => chooseFile(layPicture, "image/*"), {
    icon: "picture",
  });
  if (!underlay) return fold(t("picture"), "", hint(t("picture.hint")), row(choose));
  const toolChip = (/** @type {string} */ name) =>
    chip(t(name.replace("-", ".")), tool?.name === name, (on) =>
      update({ tool: on ? { name } : null }),
    );
  const onchange = (/** @type {any} */ event) =>
    update({ underlay: { ...underlay, opacity: Number(event.target.value) } });
  return fold(
    t("picture"),
    t("picture.laid"),
    h("div.chips", null, toolChip("picture-scale"), toolChip("picture-move")),
    tool?.name === "picture-scale" &&
      (tool.points?.length === 2
        ? scaleForm(tool.points)
        : hint(t(onHexes() ? "picture.mark-map" : "picture.mark-table"))),
    field(
      t("picture.opacity"),
      h("input", {
        type: "range",
        min: 0.1,
        max: 1,
        step: 0.05,
        value: underlay.opacity,
        onchange,
      }),
    ),
    row(
      choose,
      button(t("picture.remove"), () => update({ underlay: null, tool: null }), { icon: "remove" }),
    ),
  );
}

/** @param {Point[]} marks */
function scaleForm([first, second]) {
  if (onHexes()) {
    const land = (/** @type {Json} */ { a, b }) => {
      const there = centres([a, b].map((label) => label.normalize("NFKC").trim().toUpperCase()));
      if (there.length === 2) landMarks(there);
      else toast(t("picture.no-such-hex"));
    };
    return form(
      land,
      formField("a", t("picture.first-hex"), { required: true }),
      formField("b", t("picture.second-hex"), { required: true }),
      submit(t("picture.apply")),
    );
  }
  return form(
    ({ inches }) => landMarks([first, toward(first, second, Number(typedNumber(inches)))]),
    formField("inches", t("picture.apart"), { inputmode: "decimal", required: true }),
    submit(t("picture.apply")),
  );
}

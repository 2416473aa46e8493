// The quick form's controls, made for thumbs.

import { app, update } from "../state.js";
import { put } from "../table/history.js";
import {
  button,
  chip,
  chips,
  iconButton,
  segments,
  selectField,
  textField,
  typedNumber,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { has, t, term } from "../words.js";
import { chartName, nationsOf } from "./chart-form.js";
import { listed, terms } from "./fields.js";
import { LAYOUT } from "./quick-layout.js";

/** @import { Choices } from "../ui/controls.js" */

const SIGNED = /-(bonus|dice)$|leader/;
const MOST_SEGMENTS = 3;

/** @returns {Json} */
export const flags = () => app.quick.flags[app.quick.game] ?? LAYOUT[app.quick.game].start;

/** @param {Json} next */
export const setFlags = (next) =>
  update({
    quick: { ...app.quick, flags: { ...app.quick.flags, [app.quick.game]: next } },
    effort: 1,
  });

/** @param {string} name @param {unknown} value */
function set(name, value) {
  const next = { ...flags() };
  put(next, name, value === false || (Array.isArray(value) && !value.length) ? undefined : value);
  setFlags(next);
}

/** @param {string} name */
export function labelOf(name) {
  const hexes = app.quick.game === "bataille";
  // In Warmachine `cavalry` is a special rule, and in La Bataille it is the chargers' weight.
  if (name === "cavalry") return hexes ? t("quick.weight") : term(name);
  const key = [`quick.field.${name}`, hexes ? `unit.${name.replace("cavalry-", "")}` : ""].find(
    has,
  );
  return key ? t(key) : term(name);
}

/** @param {Json[]} fields */
export function controls(fields) {
  const switches = fields.filter(({ kind }) => kind === "switch");
  return [
    h("div.thumbs", null, fields.filter(({ kind }) => kind !== "switch").map(control)),
    switches.length > 0 &&
      h(
        "div.chips",
        null,
        switches.map(({ name, help }) =>
          chip(labelOf(name), Boolean(flags()[name]), (on) => set(name, on), { title: help }),
        ),
      ),
  ];
}

/** @param {Json} field */
function control(field) {
  const { name, kind, choices, repeated, help } = field;
  const [label, value] = [labelOf(name), flags()[name] ?? field.default];
  const change = (/** @type {unknown} */ next) => set(name, next);
  const captioned = (/** @type {VNode} */ inner) =>
    h(
      "div.field",
      { key: name, title: help, class: (choices.length > 2 || name === "goal") && "wide" },
      h("span", null, label),
      inner,
    );
  if (kind !== "text")
    return repeated
      ? steppers(field, label)
      : stepper(field, label, () => flags()[name] ?? field.default, change);
  if (repeated && choices.length)
    return captioned(chips(label, value ?? [], terms(choices), change));
  const values = name.endsWith("nation")
    ? [...new Set([...nationsOf(flags().chart), ...(value ? [value] : [])])]
    : choices;
  if (!values.length)
    return textField(
      label,
      [value ?? []].flat().join(" "),
      (text) => change(repeated ? listed(text) : text),
      { title: help, wide: true },
    );
  /** @type {Choices} */
  const worded = values.map((/** @type {string} */ one) => [
    one,
    name === "chart" ? chartName(one) : name === "goal" ? t(`goal.${one}`) : term(one),
  ]);
  if (choices.length && choices.length <= MOST_SEGMENTS)
    return captioned(
      segments(label, value, worded, (one) =>
        change(one === flags()[name] && !(name in LAYOUT[app.quick.game].start) ? undefined : one),
      ),
    );
  return selectField(label, value, [["", t("none")], ...worded], change);
}

/** One for each weapon. @param {Json} field @param {string} label */
function steppers(field, label) {
  const all = () => /** @type {unknown[]} */ (flags()[field.name] ?? []);
  const write = (/** @type {number} */ i, /** @type {unknown} */ value) =>
    set(field.name, all().toSpliced(i, 1, ...(value === undefined ? [] : [value])));
  const adder = button(
    t("quick.add-weapon"),
    () => set(field.name, [...all(), all().at(-1) ?? 12]),
    { class: "link", "aria-label": t("model.add-weapon") },
  );
  const remover = (/** @type {number} */ i) =>
    iconButton("close", t("model.remove-weapon"), () => write(i, undefined));
  return (all().length ? all() : [undefined]).map((_, i) =>
    stepper(
      field,
      i ? `${label} ${i + 1}` : label,
      () => all()[i],
      (value) => write(i, value),
      i ? remover(i) : adder,
    ),
  );
}

/** @param {Json} field @param {string} label @param {() => any} read @param {(value: unknown) => void} change @param {Child} [aside] */
function stepper({ name, help, scale }, label, read, change, aside) {
  /** @param {number} by */
  function step(by) {
    const now = Number(read()) || 0;
    if (!scale) return change(now + by < 0 && !SIGNED.test(name) ? undefined : now + by);
    /** @type {number[]} */
    const onward = by > 0 ? scale : scale.toReversed();
    change(onward.find((value) => (value - now) * by > 0) ?? onward.at(-1));
  }
  const onchange = (/** @type {any} */ event) => change(typedNumber(event.target.value));
  return h(
    "div.field",
    { key: label, title: help },
    h("span", null, label, aside),
    h(
      "div.step",
      null,
      iconButton("minus", t("quick.less", { label }), () => step(-1)),
      h("input", {
        value: read(),
        inputmode: SIGNED.test(name) ? null : "decimal",
        placeholder: "–",
        "aria-label": label,
        onchange,
      }),
      iconButton("plus", t("quick.greater", { label }), () => step(1)),
    ),
  );
}

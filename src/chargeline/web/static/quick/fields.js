// The quick form's controls, made for thumbs. The engine says what its fields are.

import { chartPicker } from "../bataille/chart-picker.js";
import { nationsOf } from "../bataille/chart.js";
import { lastGood } from "../engine/answers.js";
import {
  button,
  chip,
  chips,
  iconButton,
  segments,
  selectField,
  stepper,
  textField,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { labelOf as fieldLabel, picker } from "../ui/fields.js";
import { has, listed, t, term, termed } from "../words.js";
import { fromProfile } from "./profiles.js";
import { LAYOUT, flags, setFlag } from "./sheet.js";

const SIGNED = /-(bonus|dice)$|leader/;
const MOST_SEGMENTS = 3;

/** @param {State} state @param {string} name */
export function labelOf(state, name) {
  if (has(`quick.${state.quick.game}.field.${name}`))
    return t(`quick.${state.quick.game}.field.${name}`);
  return has(`quick.field.${name}`)
    ? t(`quick.field.${name}`)
    : fieldLabel({ key: name.replace("cavalry-", "") });
}

/** @param {State} state @param {QuickField} field */
const valueOf = (state, { name, default: usual }) =>
  flags(state)[name] ?? fromProfile(state, name) ?? usual;

/** @param {State} state */
export const chartOf = (state) => /** @type {Chart | undefined} */ (flags(state).chart);

/** @param {State} state @param {QuickField[]} fields */
export function controls(state, fields) {
  const switches = fields
    .filter(({ kind }) => kind === "switch")
    .map(({ name, help }) =>
      chip(labelOf(state, name), Boolean(flags(state)[name]), (on) => setFlag(state, name, on), {
        title: help,
      }),
    );
  return [
    h(
      "div.thumbs",
      null,
      fields.filter(({ kind }) => kind !== "switch").map((field) => control(state, field)),
    ),
    switches.length > 0 && h("div.chips", null, switches),
  ];
}

/** @param {State} state @param {QuickField} field */
function control(state, field) {
  const { name, kind, choices, repeated, help } = field;
  const [label, value] = [labelOf(state, name), valueOf(state, field)];
  /** @param {unknown} next */
  const change = (next) => setFlag(state, name, next);
  /** @param {Child} inner */
  const captioned = (inner) =>
    h(
      "div.field",
      { key: name, title: help, class: (choices.length > 2 || name === "goal") && "wide" },
      h("span", null, label),
      inner,
    );
  if (name === "chart")
    return h(
      "div.field.wide",
      null,
      chartPicker(state, {
        read: () => chartOf(state),
        write: (edits) => change(edits(chartOf(state))),
      }),
    );
  if (/(rule|buff)$/.test(name)) {
    const abilities = (lastGood(state, "abilities")?.abilities ?? []).filter(
      ({ effect }) => effect || name.endsWith("rule"),
    );
    return h(
      "div.field.wide",
      { key: name },
      picker(
        state,
        { key: name, label, choices: abilities },
        /** @type {string[]} */ (value ?? []),
        change,
      ),
    );
  }
  if (name === "spell")
    return textField(label, [value ?? []].flat().join(" "), (text) => change(listed(text)), {
      wide: true,
      placeholder: help,
    });
  if (kind !== "text")
    return repeated
      ? weapons(state, field, label)
      : number(field, label, () => valueOf(state, field), change);
  if (repeated && choices.length)
    return captioned(chips(label, /** @type {string[]} */ (value ?? []), termed(choices), change));
  const values = name.endsWith("nation")
    ? [...new Set([...nationsOf(state, chartOf(state)), ...(value ? [String(value)] : [])])]
    : choices;
  if (!values.length)
    return textField(
      label,
      [value ?? []].flat().join(" "),
      (text) => change(repeated ? listed(text) : text),
      { title: help, wide: true, live: true },
    );
  /** @type {Labelled[]} */
  const worded = values.map((one) => [one, name === "goal" ? t(`goal.${one}`) : term(one)]);
  const optional = !(name in LAYOUT[state.quick.game].start);
  if (choices.length && choices.length <= MOST_SEGMENTS)
    return captioned(
      segments(label, value, worded, (one) =>
        change(one === flags(state)[name] && optional ? undefined : one),
      ),
    );
  return selectField(label, value, [["", t("none")], ...worded], change);
}

/** One for each weapon, gun or beast. @param {State} state @param {QuickField} field @param {string} label */
function weapons(state, field, label) {
  const all = () => /** @type {unknown[]} */ (valueOf(state, field) ?? []);
  /** @param {unknown[]} next */
  const write = (next) => setFlag(state, field.name, next);
  const adder = button(t(`quick.add.${field.name}`), () => write([...all(), all().at(-1) ?? 12]), {
    class: "link",
    "aria-label": t(`quick.another`, { label }),
  });
  /** @param {number} i */
  const remover = (i) =>
    iconButton("close", t("quick.remove", { label: `${label} ${i + 1}` }), () =>
      write(all().toSpliced(i, 1)),
    );
  // A weapon whose POW is being retyped keeps its place.
  return (all().length ? all() : [undefined]).map((_, i) =>
    number(
      field,
      i ? `${label} ${i + 1}` : label,
      () => all()[i],
      (value) =>
        write(value === undefined && all().length < 2 ? [] : all().toSpliced(i, 1, value ?? "")),
      i ? remover(i) : adder,
    ),
  );
}

/** @param {QuickField} field @param {string} label @param {() => unknown} read @param {(value: unknown) => void} change @param {Child} [aside] */
function number({ name, help, scale }, label, read, change, aside) {
  /** @param {number} by */
  function step(by) {
    const now = Number(read()) || 0;
    if (!scale) return change(now + by < 0 && !SIGNED.test(name) ? undefined : now + by);
    const onward = by > 0 ? scale : scale.toReversed();
    change(onward.find((value) => (value - now) * by > 0) ?? onward.at(-1));
  }
  return stepper(label, read(), change, step, {
    aside,
    title: help,
    signed: SIGNED.test(name),
    live: true,
  });
}

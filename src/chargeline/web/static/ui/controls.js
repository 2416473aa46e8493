// Labelled controls, which every panel builds on.

import { t } from "../words.js";
import { h, textOf } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Icon } from "./icons.js" */

const FEW_STEPS = 4;
const PLAIN_TEXT = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
/** For a control that may be tapped several times in a row. */
export const REPEATS = { "data-repeats": true };

/** @param {Child} label @param {() => unknown} onclick @param {Props & {icon?: Icon}} [props] */
export function button(label, onclick, { icon: name, ...props } = {}) {
  return h(
    "button.button",
    { type: "button", onclick: () => onclick(), ...props },
    name && icon(name),
    label,
  );
}

/** @param {Icon} name @param {string} label @param {() => unknown} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props = {}) {
  const named = { type: "button", title: label, "aria-label": label, onclick: () => onclick() };
  return h("button.icon-button", { ...named, ...props }, icon(name));
}

/** @param {string} label @param {VNode} control @param {Props} [props] */
export const field = (label, control, props = {}) =>
  h("label.field", { key: label, ...props }, h("span", null, label), control);

/**
 * A `live` input reports each key, and any other reports its text when it is left.
 * @param {unknown} value @param {(text: string) => unknown} change @param {Props} [props]
 */
export const input = (value, change, { live = false, ...props } = {}) =>
  h("input", {
    value,
    [live ? "oninput" : "onchange"]: (/** @type {Event} */ event) => change(textOf(event).trim()),
    ...PLAIN_TEXT,
    ...props,
  });

/** @param {string} label @param {unknown} value @param {(text: string) => unknown} change @param {Props} [props] */
export const textField = (label, value, change, { wide = false, ...props } = {}) =>
  field(label, input(value, change, props), { class: wide ? "wide" : null });

/** A number as any keyboard types it. Anything else stays text, for the engine to read or refuse. @param {string} text */
export function typedNumber(text) {
  const plain = text.normalize("NFKC").replace("−", "-").trim();
  return plain === "" ? undefined : /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : plain;
}

/** Typing replaces the old text. @param {Event} event */
export const selectAll = (event) => /** @type {HTMLInputElement} */ (event.target).select();

/** A phone's decimal keypad has no minus sign. @param {unknown} signed */
const numeric = (signed) => ({ inputmode: signed ? null : "decimal", onfocus: selectAll });

/** @param {string} label @param {unknown} value @param {(value: number | string | undefined) => unknown} change @param {Props} [props] */
export const numberField = (label, value, change, { signed = false, ...props } = {}) =>
  textField(label, value, (text) => change(typedNumber(text)), { ...numeric(signed), ...props });

/** For a number that the board itself needs, so that nothing else is taken. @param {string} label @param {unknown} value @param {(value: number) => unknown} change @param {Props & {least?: number}} [props] */
export const measureField = (label, value, change, { least = -Infinity, ...props } = {}) =>
  numberField(
    label,
    value,
    (typed) => typeof typed === "number" && typed >= least && change(typed),
    props,
  );

/**
 * A number between − and +, made for thumbs.
 * @param {string} label @param {unknown} value @param {(value: number | string | undefined) => unknown} change
 * @param {(by: number) => unknown} step @param {Props & {aside?: Child}} [props]
 */
export const stepper = (label, value, change, step, { aside, signed, title, ...props } = {}) =>
  h(
    "div.field",
    { key: label, title },
    h("span", null, label, aside),
    h(
      "div.step",
      null,
      iconButton("minus", t("less", { label }), () => step(-1), REPEATS),
      input(value, (text) => change(typedNumber(text)), {
        ...numeric(signed),
        placeholder: "–",
        "aria-label": label,
        ...props,
      }),
      iconButton("plus", t("greater", { label }), () => step(1), REPEATS),
    ),
  );

/** @param {string} label @param {unknown} value @param {Labelled[]} choices @param {(value: string) => unknown} change @param {Props} [props] */
export function selectField(label, value, choices, change, { wide = false } = {}) {
  const onchange = (/** @type {Event} */ event) => change(textOf(event));
  const options = choices.map(([choice, text]) =>
    h("option", { key: choice, value: choice }, text),
  );
  return field(
    label,
    h("select", { value: String(value ?? ""), onchange, "aria-label": label }, options),
    { class: wide ? "wide" : null },
  );
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} change @param {Props} [props] */
export const chip = (label, on, change, props = {}) =>
  h(
    "button.chip",
    { type: "button", key: label, "aria-pressed": on, onclick: () => change(!on), ...props },
    on && icon("check"),
    label,
  );

/** Any number of `choices`. @param {string} label @param {readonly string[]} values @param {Labelled[]} choices @param {(values: string[]) => unknown} change */
export function chips(label, values, choices, change) {
  /** @type {(value: string, on: boolean) => unknown} */
  const toggle = (value, on) =>
    change(on ? [...values, value] : values.filter((other) => other !== value));
  return h(
    "div.chips",
    { role: "group", "aria-label": label },
    choices.map(([value, text]) =>
      chip(text, values.includes(value), (on) => toggle(value, on), { key: value }),
    ),
  );
}

/** One of a few `choices`. @template {string} V @param {string} label @param {unknown} value @param {[V, string][]} choices @param {(value: V) => unknown} change */
export function segments(label, value, choices, change) {
  const buttons = choices.map(([choice, text]) =>
    h(
      "button",
      { type: "button", "aria-pressed": choice === value, onclick: () => change(choice) },
      text,
    ),
  );
  return h("div.segments", { role: "group", "aria-label": label }, buttons);
}

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) =>
  h("section.section", { key: title }, h("h3", null, title), children);

/** A section that starts shut. @param {string} title @param {Child} summary What it holds, in brief. @param {Child[]} children */
export const fold = (title, summary, ...children) =>
  h(
    "details.fold",
    { key: title },
    h("summary", null, h("span", null, title), h("small", null, summary)),
    h("div.stack", null, children),
  );

/** @param {Child[]} children */
export const folds = (...children) => h("div.folds", null, children);

/** @param {Child[]} children */
export const row = (...children) => h("div.row", null, children);

/** @param {number} columns @param {Child[]} children */
export const grid = (columns, ...children) => h("div.grid", { vars: { columns } }, children);

/** @param {Child[]} children */
export const hint = (...children) => h("p.hint", null, children);

/** @param {readonly Told[]} [messages] */
export const hints = (messages = []) => messages.map(({ text }) => hint(text));

/** @param {readonly Told[]} [messages] */
export const bullets = (messages = []) =>
  messages.length > 0 &&
  h(
    "ul.notes",
    null,
    messages.map(({ text }) => h("li", null, text)),
  );

/** What the board's marks mean. An entry with no `look` has no swatch. @param {[look: string, text: string][]} entries */
export const legend = (entries) =>
  h(
    "p.legend",
    null,
    entries.map(([look, text]) => h("span", null, look && h("i", { class: `key-${look}` }), text)),
  );

/** Steps in order. Many start shut. @param {readonly Told[]} [steps] */
export function stepList(steps = []) {
  const list = h(
    "ol.steps",
    null,
    steps.map(({ text }) => h("li", null, text)),
  );
  return steps.length > FEW_STEPS
    ? h("details.aside", null, h("summary", null, t("steps", { count: steps.length })), list)
    : list;
}

/** A line of a list, with its own delete button. @param {string} key @param {Child} label @param {() => unknown} onclick @param {VNode} [action] */
export const itemRow = (key, label, onclick, action) =>
  h("div.item-row", { key }, h("button.item", { onclick }, label), action);

export const thinking = () => h("p.thinking", { role: "status" }, t("thinking"));

/** What an answer shows. Once it is stale it is dimmed, and its buttons do nothing. @param {boolean} fresh @param {Child[]} children */
export const answered = (fresh, ...children) =>
  h("fieldset.answered.stack", { disabled: !fresh, "aria-busy": !fresh }, children);

/** A form whose fields are read when it is sent, and then emptied. @param {(values: Record<string, string>) => unknown} send @param {Child[]} children */
export function form(send, ...children) {
  /** @param {Event} event */
  function onsubmit(event) {
    const sent = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    const values = [...new FormData(sent)].map(([name, value]) => [name, String(value).trim()]);
    if (send(Object.fromEntries(values)) !== false) sent.reset();
  }
  return h("form.row", { onsubmit }, children);
}

/** @param {string} name @param {string} label @param {Props} [props] */
export const formField = (name, label, props = {}) =>
  field(label, h("input", { name, required: true, ...PLAIN_TEXT, ...props }));

/** @param {string} label */
export const submit = (label) => h("button.button", null, label);

// Labelled controls, which every panel builds on.

import { update } from "../state.js";
import { t } from "../words.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Icon } from "./icons.js" */
/** @typedef {[value: string, label: string][]} Choices */

/** @param {Child} label @param {() => unknown} onclick @param {Json & {icon?: Icon}} [props] */
export function button(label, onclick, { icon: name, ...props } = {}) {
  return h(
    "button.button",
    { type: "button", onclick: () => onclick(), ...props },
    name && icon(name),
    label,
  );
}

/** @param {Icon} name @param {string} label @param {() => unknown} onclick @param {Json} [props] */
export function iconButton(name, label, onclick, props = {}) {
  const named = { type: "button", title: label, "aria-label": label, onclick: () => onclick() };
  return h("button.icon-button", { ...named, ...props }, icon(name));
}

/** @param {string} label @param {VNode} control @param {Json} [props] */
export const field = (label, control, props = {}) =>
  h("label.field", { key: label, ...props }, h("span", null, label), control);

/** @param {string} label @param {unknown} value @param {(text: string) => unknown} change @param {Json} [props] */
export function textField(label, value, change, { wide = false, ...props } = {}) {
  const onchange = (/** @type {any} */ event) => {
    change(event.target.value.trim());
    update();
  };
  const input = h("input", {
    value,
    onchange,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    ...props,
  });
  return field(label, input, { class: wide && "wide" });
}

/** A number as any keyboard types it. Anything else stays text, for the engine to read or refuse. @param {string} text */
export function typedNumber(text) {
  const plain = text.normalize("NFKC").replace("−", "-").trim();
  return plain === "" ? undefined : /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : plain;
}

/** @param {string} label @param {unknown} value @param {(value: any) => unknown} change @param {Json} [props] */
export function numberField(label, value, change, { signed = false, ...props } = {}) {
  // A phone's decimal keypad has no minus sign.
  return textField(label, value, (text) => change(typedNumber(text)), {
    inputmode: signed ? null : "decimal",
    ...props,
  });
}

/** For a number that the board itself needs, so that nothing else is taken. @param {string} label @param {unknown} value @param {(value: number) => unknown} change @param {Json} [props] */
export function measureField(label, value, change, { least = -Infinity, ...props } = {}) {
  return numberField(
    label,
    value,
    (typed) => typeof typed === "number" && typed >= least && change(typed),
    props,
  );
}

/** @param {string} label @param {unknown} value @param {Choices} choices @param {(value: string) => unknown} change @param {Json} [props] */
export function selectField(label, value, choices, change, { wide = false } = {}) {
  const onchange = (/** @type {any} */ event) => change(event.target.value);
  const options = choices.map(([choice, text]) =>
    h("option", { key: choice, value: choice }, text),
  );
  return field(
    label,
    h("select", { value: String(value ?? ""), onchange, "aria-label": label }, options),
    { class: wide && "wide" },
  );
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} change @param {Json} [props] */
export function chip(label, on, change, props = {}) {
  return h(
    "button.chip",
    { type: "button", key: label, "aria-pressed": on, onclick: () => change(!on), ...props },
    on && icon("check"),
    label,
  );
}

/** Any number of `choices`. @param {string} label @param {string[]} values @param {Choices} choices @param {(values: string[]) => unknown} change */
export function chips(label, values, choices, change) {
  const toggle = (/** @type {string} */ value, /** @type {boolean} */ on) =>
    change(on ? [...values, value] : values.filter((other) => other !== value));
  return h(
    "div.chips",
    { role: "group", "aria-label": label },
    choices.map(([value, text]) => chip(text, values.includes(value), (on) => toggle(value, on))),
  );
}

/** One of a few `choices`. @param {string} label @param {string} value @param {Choices} choices @param {(value: any) => unknown} change */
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
export function fold(title, summary, ...children) {
  return h(
    "details.fold",
    { key: title },
    h("summary", null, h("span", null, title), h("small", null, summary)),
    h("div.stack", null, children),
  );
}

/** @param {Child[]} children */
export const row = (...children) => h("div.row", null, children);

/** @param {number} columns @param {Child[]} children */
export const grid = (columns, ...children) => h("div.grid", { vars: { columns } }, children);

/** @param {Child[]} children */
export const hint = (...children) => h("p.hint", null, children);

export const thinking = () => h("p.thinking", { role: "status" }, t("thinking"));

/** A form whose fields are read when it is sent. @param {(values: Json, form: HTMLFormElement) => unknown} send @param {Child[]} children */
export function form(send, ...children) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    send(Object.fromEntries(new FormData(event.target)), event.target);
  };
  return h("form.row", { onsubmit }, children);
}

/** @param {string} name @param {string} label @param {Json} [props] */
export function formField(name, label, props = {}) {
  return field(
    label,
    h("input", { name, autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...props }),
  );
}

/** @param {string} label */
export const submit = (label) => h("button.button", null, label);

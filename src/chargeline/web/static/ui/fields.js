// Forms built from the fields that Python declares, so that a new field needs no code here.

import { dig } from "../paths.js";
import { update } from "../state.js";
import { has, joined, listed, t, term } from "../words.js";
import {
  button,
  chip,
  chips,
  field,
  fold,
  folds,
  grid,
  hint,
  iconButton,
  input,
  numberField,
  row,
  selectField,
  textField,
} from "./controls.js";
import { h } from "./dom.js";

/** @typedef {(path: Path, value: unknown) => unknown} Write */

const MOST_SWITCHES = 16;
const MOST_FOUND = 12;
/** What a weapon's, gun's or spell's card shows before it is opened. */
const HEADLINE = ["name", "weapon", "cost", "pow", "range"];

/** @param {{key: string, label?: string}} field */
export const labelOf = ({ key, label }) =>
  label ?? (has(`field.${key}`) ? t(`field.${key}`) : term(key));

/** Where a key means something else in another form, `topic` has its own label. @param {string} topic @param {readonly FormField[]} [fields] */
export const labelled = (topic, fields = []) =>
  fields.map((one) =>
    has(`${topic}.${one.key}`) ? { ...one, label: t(`${topic}.${one.key}`) } : one,
  );

/** @param {FormField} field @returns {Labelled[]} */
const choicesOf = ({ choices }) => choices.map(({ value, label }) => [String(value), label]);

/** @param {FormField} field @param {unknown} value */
const nameOfChoice = ({ choices }, value) =>
  choices.find((choice) => choice.value === value)?.label ?? term(String(value));

/** The fields of one piece, or of one part of it. Those that are not asked for by name come last, in `rest`. */
export class Form {
  /** @param {State} state @param {readonly FormField[]} fields @param {unknown} value @param {Write} write */
  constructor(state, fields, value, write) {
    this.state = state;
    this.left = new Map(fields.map((one) => [one.key, one]));
    this.value = value;
    this.write = write;
  }

  /** Leave these to controls of their own. @param {string[]} keys */
  skip(...keys) {
    for (const key of keys) this.left.delete(key);
  }

  /** @param {string[]} keys @returns {Child[]} */
  take(...keys) {
    const fields = keys.flatMap((key) => this.left.get(key) ?? []);
    this.skip(...keys);
    return fields.map((one) => this.control(one));
  }

  rest(columns = 3) {
    const left = [...this.left.values()];
    /** @param {boolean} small */
    const keys = (small) => left.filter((one) => isSmall(one) === small).map(({ key }) => key);
    return [grid(columns, this.take(...keys(true))), folds(this.take(...keys(false)))];
  }

  /** @param {FormField} declared @returns {Child} */
  control(declared) {
    const { key, kind, choices } = declared;
    const [label, value] = [labelOf(declared), dig(this.value, [key])];
    /** @param {unknown} next */
    const write = (next) => this.write([key], next);
    const placeholder = declared.default ?? null;
    if (kind === "records") return this.cards(declared);
    if (kind === "record") return this.part(declared);
    if (kind === "switch") return chip(label, Boolean(value), write);
    if (kind === "several" && (choices.length || declared.searched)) return this.switches(declared);
    if (kind === "several")
      return textField(label, [value ?? []].flat().join(" "), (text) => write(listed(text)));
    if (choices.length) {
      const blank = /** @type {Labelled[]} */ (
        placeholder === null && !declared.required ? [["", t("none")]] : []
      );
      return selectField(label, value ?? placeholder, [...blank, ...choicesOf(declared)], (text) =>
        write(choices.find((choice) => String(choice.value) === text)?.value),
      );
    }
    return kind === "number"
      ? numberField(label, value, write, { placeholder, signed: declared.signed })
      : textField(label, value, write, {
          placeholder: key === "name" ? dig(this.value, ["id"]) : placeholder,
        });
  }

  /** A shut list of switches, which says which are on. @param {FormField} declared */
  switches(declared) {
    const values = /** @type {string[]} */ (dig(this.value, [declared.key]) ?? []);
    const summary = joined(values.map((value) => nameOfChoice(declared, value)));
    return fold(
      labelOf(declared),
      summary,
      picker(this.state, declared, values, (next) => this.write([declared.key], next)),
    );
  }

  /** @param {FormField} declared @param {Path} path */
  within({ fields }, path) {
    return new Form(this.state, fields, dig(this.value, path), (inner, value) =>
      this.write([...path, ...inner], value),
    );
  }

  /** @param {FormField} declared */
  part(declared) {
    const { key, fields } = declared;
    const given = Object.entries(dig(this.value, [key]) ?? {}).filter(
      ([, one]) => typeof one !== "object",
    );
    const summary = joined(given.map(([name, one]) => `${labelOf({ key: name })} ${one}`));
    const whole = fields.some(({ required }) => required);
    const adder = button(t("add"), () => this.write([key], starter(declared, key)), {
      icon: "plus",
    });
    const remover = button(t("setup.delete"), () => this.write([key], undefined), {
      icon: "remove",
    });
    return fold(
      labelOf(declared),
      summary,
      whole && !given.length
        ? row(adder)
        : [this.within(declared, [key]).rest(), whole && row(remover)],
    );
  }

  /** A card for each weapon, gun or spell. @param {FormField} declared */
  cards(declared) {
    const { key } = declared;
    const all = /** @type {Entry[]} */ (dig(this.value, [key]) ?? []);
    const named = declared.fields.find((one) => one.key === "rules");
    const cards = all.map((one, i) => {
      const inner = this.within(declared, [key, i]);
      const rules = /** @type {string[]} */ (dig(one, ["rules"]) ?? []);
      return h(
        "div.arm-card",
        null,
        h(
          "div.arm-head",
          null,
          inner.take(...HEADLINE),
          iconButton("remove", t(`remove.${key}`), () => this.write([key, i], undefined)),
        ),
        fold(
          t("more"),
          joined(rules.map((rule) => nameOfChoice(named ?? declared, rule))),
          inner.rest(),
        ),
      );
    });
    const stem = key.replace(/s$/, "");
    let number = all.length + 1;
    while (all.some(({ id }) => id === `${stem}-${number}`)) number += 1;
    const weapon = dig(this.value, ["weapons", 0, "id"]);
    const add = () =>
      this.write([key, all.length], {
        ...starter(declared, `${stem}-${number}`),
        ...(key === "specials" && { weapon }),
      });
    const body = [cards, row(button(t(`add.${key}`), add, { icon: "plus", class: "link" }))];
    return key === "weapons"
      ? h("section.section", null, h("h3", null, labelOf(declared)), body)
      : fold(labelOf(declared), all.length || "", body);
  }
}

/** @param {FormField} field */
const isSmall = ({ kind, choices, searched }) =>
  !kind.startsWith("record") && !(kind === "several" && (choices.length || searched));

/** The least that a new part must have. @param {FormField} declared @param {string} id */
function starter({ fields }, id) {
  /** @param {FormField} one */
  const first = (one) => one.choices[0]?.value ?? { number: 1, record: {} }[String(one.kind)] ?? id;
  return Object.fromEntries(
    fields.filter(({ required }) => required).map((one) => [one.key, first(one)]),
  );
}

/**
 * Any number of a field's choices. Of a long list it shows those that are on, `offered`, and any that a search finds.
 * @param {State} state @param {Pick<FormField, "key" | "label" | "choices">} declared @param {readonly string[]} values
 * @param {(values: string[]) => unknown} change @param {readonly string[]} [offered]
 */
export function picker(state, declared, values, change, offered = []) {
  const [{ key, choices }, label] = [declared, labelOf(declared)];
  const sought = state.searching?.key === key ? state.searching.text : "";
  /** @param {string} text */
  const plain = (text) => text.normalize("NFKC").toLowerCase().replaceAll("-", " ");
  const found = sought
    ? choices.filter((one) => plain(`${one.value} ${one.label}`).includes(plain(sought)))
    : [];
  const long = choices.length > MOST_SWITCHES;
  const shown = [
    ...new Set([
      ...offered,
      ...values,
      ...(long ? found.slice(0, MOST_FOUND) : choices).map(({ value }) => String(value)),
    ]),
  ];
  /** @param {string} value */
  const known = (value) => choices.find((one) => one.value === value);
  return [
    long &&
      field(
        t("find", { label }),
        input(sought, (text) => update(state, { searching: { key, text } }), {
          live: true,
          type: "search",
        }),
      ),
    chips(
      label,
      values,
      shown.map((value) => [value, known(value)?.label ?? term(value)]),
      change,
    ),
    long && sought && !found.length && hint(t("find.nothing")),
    values.map(known).map((one) => one?.text && hint(h("b", null, one.label), " ", one.text)),
  ];
}

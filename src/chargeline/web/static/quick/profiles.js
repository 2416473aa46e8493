// Keeping one side of the quick form under a name, and filling it from an imported profile.

import { putInBin, save, savedOf } from "../keep/shelf.js";
import { dig, same } from "../paths.js";
import { knownProfiles, profilesOf } from "../table/profiles.js";
import { chip, form, formField, iconButton, itemRow, selectField, submit } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { flags, flagsOf, load, partOf } from "./sheet.js";

/** @typedef {"attacker" | "defender"} Side */

/** Every profile of this game that the browser keeps. @param {State} state @returns {Record<string, Profile>} */
function imported(state) {
  const { game } = state.quick;
  const tables = state.tables.filter(({ position }) => position.game === game).toReversed();
  return Object.assign(
    {},
    ...tables.map(({ position }) => Object.fromEntries(profilesOf(position))),
    knownProfiles(state, game),
  );
}

/** The profile behind one side. A side carries its own copy, so no later import can take it away. @param {State} state @param {Side} side @param {Fields} given */
export function profileOf(state, side, given) {
  const key = given[side];
  return typeof key === "string"
    ? /** @type {Profile | undefined} */ (given[`${side}-profile`] ?? imported(state)[key])
    : undefined;
}

/** What a field is worth when it is left blank, because a profile gives it. @param {State} state @param {string} name */
export function fromProfile(state, name) {
  const side = partOf(state, name);
  const profile =
    (side === "attacker" || side === "defender") && profileOf(state, side, flags(state));
  if (!profile) return undefined;
  const listed = /** @type {Fields[] | undefined} */ (dig(profile, ["weapons"]));
  if (name === "pow")
    return listed?.flatMap(({ pow, count }) => Array(Number(count ?? 1)).fill(pow));
  if (name === "unit") return profile.size;
  const grid = /** @type {string[] | undefined} */ (dig(profile, ["grid"]));
  if (name === "boxes" && grid) return grid.join("").length;
  const value = dig(profile, [name.replace(/^(defender|cavalry)-/, "")]);
  return typeof value === "object" ? undefined : value;
}

/** The saved profile that these flags are, if any. @param {State} state @param {Side} side @param {Fields} given */
export const savedAs = (state, side, given) =>
  savedOf(state, side, state.quick.game).find(({ data }) => same(sorted(data), sorted(given)));

/** @param {Fields} given */
const sorted = (given) => Object.entries(given).sort(([a], [b]) => a.localeCompare(b));

/** One tap fills in a side. @param {State} state @param {Side} side */
export const profileChips = (state, side) =>
  savedOf(state, side, state.quick.game).map((one) =>
    chip(
      one.name,
      one === savedAs(state, side, flagsOf(state, side)),
      () => load(state, side, one.data),
      { key: one.id },
    ),
  );

/** @param {State} state @param {Side} side */
export function profileForm(state, side) {
  const { game } = state.quick;
  const profiles = imported(state);
  /** @type {Labelled[]} */
  const choices = Object.entries(profiles).map(([key, { name }]) => [key, name ?? key]);
  const rows = savedOf(state, side, game).map((one) =>
    itemRow(
      one.id,
      h("span.name", null, one.name),
      () => load(state, side, one.data),
      iconButton("remove", t("army.forget", { name: one.name }), () =>
        putInBin(state, one, one.name),
      ),
    ),
  );
  return [
    h("div.items", null, rows),
    choices.length > 0 &&
      selectField(t("quick.imported"), flags(state)[side], [["", t("none")], ...choices], (key) =>
        load(state, side, key ? { [side]: key, [`${side}-profile`]: profiles[key] } : {}),
      ),
    form(
      ({ name }) => save(state, { kind: side, game, name, data: flagsOf(state, side) }),
      formField("name", t("quick.save-as"), { maxlength: 60 }),
      submit(t("quick.save")),
    ),
  ];
}

// Profiles: statistics typed or imported once, for any number of pieces.

import { callOrExplain } from "../keep/files.js";
import { toast, update } from "../state.js";
import { add, editEntry } from "../table/arrange.js";
import { edit, onHexes, position, put } from "../table/history.js";
import { LISTS, activeSide, entry, freshId } from "../table/pieces.js";
import { button, field, fold, hint, iconButton, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { openImport } from "./import.js";
import { summary } from "./pieces.js";

/** What belongs to one piece on one day, rather than to its profile. */
const OWN = [
  "id",
  "name",
  "side",
  "at",
  "unit",
  "profile",
  "list",
  "facing",
  "formation",
  "order",
  "readiness",
  "reacted",
  "status",
];
const MANY = 8;

let filter = "";

export function army() {
  const profiles = Object.entries(
    /** @type {Record<string, Json>} */ (position().profiles ?? {}),
  ).filter(([key]) => !key.startsWith("x-"));
  const found = profiles.filter(([key, profile]) =>
    `${key} ${profile.name}`.toLowerCase().includes(filter.toLowerCase()),
  );
  const oninput = (/** @type {any} */ event) => {
    filter = event.target.value;
    update();
  };
  return fold(
    t("army"),
    profiles.length || "",
    hint(t(profiles.length ? "army.hint-add" : "army.hint")),
    row(
      button(
        t("import"),
        () => openImport(onHexes() ? "units" : profiles.length ? "list" : "profiles"),
        { icon: "import" },
      ),
    ),
    (profiles.length > MANY || filter) &&
      field(t("army.find"), h("input", { type: "search", value: filter, oninput })),
    h(
      "div.items",
      null,
      found.map(([key, profile]) =>
        h(
          "div.item-row",
          { key },
          h(
            "button.item",
            { onclick: () => enlist(key, profile) },
            h("span.name", null, profile.name ?? key),
            h("small", null, profile.size > 1 && `×${profile.size} `, summary(profile)),
          ),
          iconButton("remove", t("army.forget", { name: profile.name ?? key }), () => forget(key)),
        ),
      ),
    ),
  );
}

/** The fields that the engine gives a piece of this profile. @param {string} list @param {string} profile @returns {Promise<Json | undefined>} */
async function fieldsOf(list, profile) {
  const { game, profiles } = position();
  const answer = await callOrExplain("read", {
    scenario: { game, profiles, [list]: [{ id: "a", side: activeSide(), profile }] },
  });
  if (!answer) return undefined;
  const { id: _id, side: _side, ...fields } = answer.scenario[list][0];
  return fields;
}

/** @param {string} key @param {Json} profile */
async function enlist(key, profile) {
  const list = !onHexes() ? "models" : profile.arm ? "units" : "leaders";
  const fields = await fieldsOf(list, key);
  const count = profile.size ?? 1;
  if (fields)
    add(
      list,
      key,
      { ...(count === 1 && profile.name && { name: profile.name }), ...fields },
      count,
    );
}

/** @param {Json} piece @param {string} key Empty to keep its statistics with no profile. */
export async function takeProfile(piece, key) {
  const fields = key ? await fieldsOf(piece.list, key) : undefined;
  editEntry(piece.id, (one) => {
    delete one.profile;
    if (!fields) return;
    for (const name of Object.keys(one)) if (!OWN.includes(name)) delete one[name];
    Object.assign(one, fields);
  });
}

/** @param {Json} piece */
export function keepProfile(piece) {
  const name = piece.name ?? piece.id;
  let key = freshId({}, name).replace(/-1$/, "");
  while (Object.hasOwn(position().profiles ?? {}, key))
    key = freshId({ models: Object.keys(position().profiles).map((id) => ({ id })) }, key);
  edit((draft) => {
    const one = entry(draft, piece.id) ?? {};
    put(draft, ["profiles", key], {
      name,
      ...structuredClone(
        Object.fromEntries(Object.entries(one).filter(([field]) => !OWN.includes(field))),
      ),
    });
    one.profile = key;
  });
  toast(t("army.kept", { name }));
}

/** Its pieces keep their statistics. @param {string} key */
function forget(key) {
  edit((draft) => {
    put(draft, ["profiles", key], undefined);
    for (const one of LISTS.flatMap((list) => draft[list] ?? []))
      if (one.profile === key) delete one.profile;
  });
}

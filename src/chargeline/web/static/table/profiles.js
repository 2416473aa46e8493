// Profiles: statistics typed or imported once, for any number of pieces.

import { savedOf } from "../keep/shelf.js";
import { put } from "../paths.js";
import { gameOf, toast } from "../state.js";
import { callOrExplain } from "../ui/trouble.js";
import { t } from "../words.js";
import { add } from "./arrange.js";
import { edit, editEntry } from "./editing.js";
import { undo } from "./history.js";
import { LISTS, activeSide, named, stemOf, unlike } from "./pieces.js";

/** What belongs to one piece on one day, rather than to its profile. */
const OWN = [
  "id",
  "name",
  "side",
  "at",
  "unit",
  "profile",
  "facing",
  "formation",
  "order",
  "readiness",
  "reacted",
  "status",
  "effects",
  "battlegroup",
  "state",
  "x-error",
];

/** A piece's statistics, or else what is its own. @param {object} piece */
export const partOf = (piece, { own = false } = {}) =>
  Object.fromEntries(
    Object.entries(structuredClone(piece)).filter(([key]) => OWN.includes(key) === own),
  );

/** @param {Position} position */
export const profilesOf = ({ profiles = {} }) =>
  Object.entries(profiles).filter(([key]) => !key.startsWith("x-"));

/** The open table's profiles, and all that were ever imported. @param {State} state @param {GameName} game @returns {Record<string, Profile>} */
export function knownProfiles(state, game) {
  const own =
    state.table.position.game === game ? Object.fromEntries(profilesOf(state.table.position)) : {};
  return Object.assign(
    { ...own },
    ...savedOf(state, "profiles", game).map(({ data }) => data),
    own,
  );
}

/** The fields that the engine gives a piece of this profile. @param {State} state @param {ListName} list @param {string} profile */
async function fieldsOf(state, list, profile) {
  const { game, abilities } = state.table.position;
  const profiles = knownProfiles(state, game);
  const scenario = {
    game,
    profiles,
    abilities,
    [list]: [{ id: "a", side: activeSide(state), profile }],
  };
  const answer = await callOrExplain(state, "read", { scenario });
  if (!answer) return undefined;
  const [{ id, side, ...fields }] = /** @type {Position} */ (answer.scenario)[list] ?? [];
  return fields;
}

/** Put a piece, or a whole unit, of this profile on the board. @param {State} state @param {string} key @param {Profile} profile */
export async function enlist(state, key, profile) {
  const list = gameOf(state).listFor(profile);
  const [fields, count] = [await fieldsOf(state, list, key), profile.size ?? 1];
  if (!fields || !(await edit(state, (draft) => put(draft, ["profiles", key], profile)))) return;
  add(state, list, key, { ...(profile.name && { name: profile.name }), ...fields }, count);
}

/** @param {State} state @param {Piece} piece @param {string} key Empty to keep its statistics with no profile. */
export async function takeProfile(state, piece, key) {
  const fields = key ? await fieldsOf(state, piece.list, key) : undefined;
  editEntry(state, piece.id, (one) => {
    for (const name of ["profile", ...Object.keys(fields ? partOf(one) : {})])
      put(one, [name], undefined);
    Object.assign(one, fields);
  });
}

/** @param {State} state @param {Piece} piece */
export async function keepProfile(state, piece) {
  const [name, taken] = [named(piece), Object.keys(state.table.position.profiles ?? {})];
  const key = unlike(stemOf(name), taken);
  const kept = await editEntry(state, piece.id, (one, draft) => {
    put(draft, ["profiles", key], { name, ...partOf(one) });
    put(one, ["profile"], key);
  });
  if (kept) toast(state, t("army.kept", { name }));
}

/** Its pieces keep their statistics. @param {State} state @param {string} key @param {string} name */
export async function forgetProfile(state, key, name) {
  const forgotten = await edit(state, (draft) => {
    put(draft, ["profiles", key], undefined);
    for (const list of LISTS)
      for (const one of draft[list] ?? []) if (one.profile === key) delete one.profile;
  });
  const { table } = state;
  if (forgotten)
    toast(state, t("shelf.deleted", { name }), () => state.table === table && undo(state));
}

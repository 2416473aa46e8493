// Set-up: the selected thing's form, or else the ways to add to the board.

import { lastGood } from "../engine/answers.js";
import { gameOf, update } from "../state.js";
import { deploy, duplicate, pick } from "../table/arrange.js";
import { remove, startAfresh } from "../table/editing.js";
import {
  activeSide,
  entry,
  inPlay,
  named,
  piece,
  pieces,
  select,
  sideChoices,
  sideName,
  standing,
} from "../table/pieces.js";
import { enlist, forgetProfile, knownProfiles } from "../table/profiles.js";
import { cutRecord } from "../table/record.js";
import {
  button,
  field,
  fold,
  folds,
  hint,
  iconButton,
  input,
  itemRow,
  row,
  section,
  segments,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, term } from "../words.js";
import { openImport } from "./import.js";
import { deploying, pictureForm, startPlacing } from "./picture-form.js";
import { pieceRow, swatch } from "./pieces.js";

const MANY_PROFILES = 8;
const MOST_PROFILES = 40;

/** @param {State} state */
export function setupPanel(state) {
  const [game, { position }] = [gameOf(state), state.table];
  if (state.tool?.kind === "deploy") return deploying(state, state.tool);
  if (state.tool?.kind === "mark-picture") return pictureForm(state);
  const doubts = lastGood(state, "scene")?.now.notes.map(({ text }) => h("p.note", null, text));
  const one = piece(state, state.selected);
  const selected = one ?? entry(position, state.selected);
  if (selected)
    return [
      h(
        "div.stack.inspector",
        { key: selected.id },
        heading(state, selected, one?.side),
        state.shown > 0 && one && hint(t("setup.mid-game")),
        game.form(state, one),
      ),
      doubts,
    ];
  return [
    recordNotice(state),
    state.table.picture && pictureForm(state),
    adding(state),
    game.groundTools(state),
    folds(
      roster(state),
      army(state),
      game.settings(state),
      !state.table.picture && pictureForm(state),
    ),
    doubts,
  ];
}

/** @param {State} state @param {Entry} one @param {string | undefined} side */
const heading = (state, one, side) =>
  h(
    "header.heading",
    null,
    iconButton("back", t("setup.done"), () => select(state, null)),
    side && swatch(state, side),
    h("h2", null, named(one)),
    iconButton("copy", t("setup.duplicate"), () => duplicate(state, one.id)),
    iconButton("remove", t("setup.delete"), () => remove(state, [one.id])),
  );

/** @param {State} state */
const recordNotice = (state) =>
  state.table.play.length > 0 &&
  h(
    "div.stack.note",
    null,
    h("p", null, t(state.shown ? "setup.mid-game" : "setup.record")),
    row(
      button(t("setup.afresh"), () => startAfresh(state)),
      button(t("setup.clear"), () => cutRecord(state, 0)),
    ),
  );

/** @param {State} state */
const adding = (state) =>
  section(
    t("setup.add"),
    segments(t("side"), activeSide(state), sideChoices(state), (side) => update(state, { side })),
    row(
      gameOf(state)
        .newcomers(state)
        .map(([label, add]) => button(label, add, { icon: "plus" })),
    ),
    !state.table.play.length &&
      standing(state).filter(({ side }) => side === activeSide(state)).length > 2 &&
      row(
        button(
          t("setup.tap-in", { side: sideName(activeSide(state)) }),
          () => startPlacing(state),
          { class: "link" },
        ),
      ),
  );

/** @param {State} state */
function roster(state) {
  const placed = pieces(state)
    .filter(inPlay)
    .map((one) => pieceRow(state, one, () => pick(state, one.id)));
  const waiting = pieces(state).filter((one) => !one.at?.length && !one.state);
  const terrain = gameOf(state)
    .features(state)
    .map(({ id, name, kind }) =>
      h(
        "button.item",
        { key: id, onclick: () => pick(state, id) },
        h("span.name", null, name),
        h("small", null, term(kind)),
      ),
    );
  const tapIn = () =>
    update(state, {
      tool: { kind: "deploy", skipped: [] },
      side: waiting.find(({ side }) => side === activeSide(state))?.side ?? waiting[0].side,
    });
  return [
    placed.length + terrain.length > 0 &&
      fold(
        t("setup.pieces"),
        placed.length + terrain.length,
        h("div.items", null, placed, terrain),
      ),
    waiting.length > 0 &&
      fold(
        t("setup.reserve"),
        waiting.length,
        hint(t("setup.reserve-hint")),
        row(button(t("photo.tap-in"), tapIn)),
        h(
          "div.items",
          null,
          waiting.map((one) => pieceRow(state, one, () => deploy(state, one))),
        ),
      ),
  ];
}

/** @param {State} state */
function army(state) {
  const profiles = Object.entries(knownProfiles(state, state.table.position.game));
  const sought = state.searching?.key === "profiles" ? state.searching.text : "";
  const found = profiles.filter(([key, { name }]) =>
    `${key} ${name}`.toLowerCase().includes(sought.toLowerCase()),
  );
  const rows = found.slice(0, MOST_PROFILES).map(([key, profile]) => {
    const name = profile.name ?? key;
    const label = [
      h("span.name", null, name),
      h(
        "small",
        null,
        (profile.size ?? 1) > 1 && `×${profile.size} `,
        gameOf(state).summary(profile),
      ),
    ];
    const own = Object.hasOwn(state.table.position.profiles ?? {}, key);
    return itemRow(
      key,
      label,
      () => enlist(state, key, profile),
      own
        ? iconButton("remove", t("army.forget", { name }), () => forgetProfile(state, key, name))
        : undefined,
    );
  });
  return fold(
    t("army"),
    profiles.length || "",
    hint(t(profiles.length ? "army.hint-add" : "army.hint")),
    row(button(t("import"), () => openImport(state), { icon: "import" })),
    (profiles.length > MANY_PROFILES || sought) &&
      field(
        t("army.find"),
        input(sought, (text) => update(state, { searching: { key: "profiles", text } }), {
          live: true,
          type: "search",
        }),
      ),
    h("div.items", null, rows),
    found.length > MOST_PROFILES && hint(t("more-faults", { count: found.length - MOST_PROFILES })),
  );
}

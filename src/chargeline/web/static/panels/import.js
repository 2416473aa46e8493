// The dialog that brings in a link, a scenario, profiles, an army list, an order of battle, a chart
// or a VASSAL save.

import { chooseFile } from "../keep/bytes.js";
import { openHash } from "../keep/files.js";
import { hashIn } from "../keep/link.js";
import { dig, withValue } from "../paths.js";
import { update } from "../state.js";
import { KINDS, identify, joins, openAsScenario, revise, runImport } from "../table/importing.js";
import { sideChoices } from "../table/pieces.js";
import { knownProfiles } from "../table/profiles.js";
import {
  bullets,
  button,
  field,
  fold,
  grid,
  hint,
  numberField,
  row,
  section,
  selectField,
  thinking,
} from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h, textOf } from "../ui/dom.js";
import { trouble } from "../ui/trouble.js";
import { t } from "../words.js";
import { checkReply } from "./players.js";

/** @param {State} state */
const show = (state) =>
  openDialog(state, t("import"), () => body(state, state.importing ?? { content: "" }));

/** Text that was typed here stays until it is imported. @param {State} state */
export function openImport(state) {
  if (state.importing?.done) state.importing = null;
  show(state);
}

/** A link or a scenario opens at once. Anything else is shown first, as what it seems to be. @param {State} state @param {File | string} content */
export async function offerImport(state, content) {
  const hash = typeof content === "string" && hashIn(content);
  if (hash) return openHash(state, hash);
  const earlier = state.importing?.done ? null : state.importing;
  // A module is large and says little, so it is known by its name.
  if (typeof content !== "string" && /\.vmod$|^buildFile(\.xml)?$/i.test(content.name)) {
    state.importing = {
      ...earlier,
      content: earlier?.kind === "vassal-save" ? earlier.content : "",
      kind: "vassal-save",
      module: content,
    };
    return openImport(state);
  }
  state.importing = { content, module: earlier?.module };
  const found = await identify(state);
  if (found?.kind !== "scenario") return openImport(state);
  state.importing = null;
  const isReply =
    state.screen === "table" && state.table.side && found.game === state.table.position.game;
  if (isReply)
    return checkReply(state, typeof content === "string" ? new Blob([content]) : content);
  return openAsScenario(state, { content });
}

/** Opening the imported table shuts every dialog, so the summary is shown anew. @param {State} state */
async function run(state) {
  await runImport(state);
  if (state.importing?.done) show(state);
}

/** @param {State} state @param {Importing} importing */
function body(state, importing) {
  const {
    content,
    kind,
    found,
    failure,
    busy,
    done,
    module,
    questions = [],
    lists = [],
  } = importing;
  if (done) return summary(state, done);
  /** @param {Event} event */
  const oninput = (event) => update(state, { importing: { content: textOf(event), module } });
  const lacks =
    kind === "list" && !Object.keys(knownProfiles(state, "warmachine")).length
      ? "import.profiles-first"
      : kind === "vassal-save" && !joins(state, importing)
        ? "import.map-first"
        : null;
  /** @type {Labelled[]} */
  const kinds = [...Object.keys(KINDS), "scenario"].map((one) => [one, t(`import.${one}`)]);
  return [
    !questions.length && [
      hint(
        t(
          kind && kind in KINDS
            ? `import.hint.${kind}`
            : kind === "unknown"
              ? "import.unknown"
              : "import.hint",
        ),
      ),
      typeof content === "string"
        ? field(
            t("import.paste"),
            h("textarea", { rows: 6, value: content, oninput, spellcheck: "false" }),
          )
        : [
            h("p", null, t("import.file", { name: content.name })),
            found?.preview && h("pre.preview", null, found.preview),
          ],
      grid(
        2,
        kind &&
          selectField(
            t("import.what"),
            kind,
            [
              ...(kind === "unknown" ? [/** @type {Labelled} */ (["unknown", t("pick")])] : []),
              ...kinds,
            ],
            (chosen) => revise(state, { kind: chosen, failure: null }),
          ),
        typeof content !== "string" &&
          found?.encoding &&
          encodingPicker(state, found.encoding, found.encodings),
        joins(state, importing) &&
          (kind === "list" || kind === "units") &&
          selectField(
            t("side"),
            importing.side ?? "",
            [["", t("import.any-side")], ...sideChoices(state)],
            (side) => revise(state, { side: side || undefined }),
          ),
      ),
      kind === "vassal-save" &&
        row(
          button(
            module ? module.name : t("import.module"),
            () => chooseFile((file) => revise(state, { module: file })),
            { icon: "open" },
          ),
        ),
    ],
    lists.length > 1 &&
      selectField(
        t("import.which-list"),
        importing.list,
        lists.map((title, i) => [String(i + 1), title]),
        (number) => revise(state, { list: Number(number), questions: [] }),
      ),
    questions.length > 0 && shortForm(state, importing),
    lacks && h("p.note", null, t(lacks)),
    failure && trouble(state, failure),
    busy && thinking(),
    row(
      !questions.length &&
        button(t("import.choose"), () => chooseFile((file) => offerImport(state, file)), {
          icon: "open",
        }),
      button(t("import.run"), () => run(state), {
        class: "primary",
        disabled: Boolean(busy || !content || lacks || (kind === "vassal-save" && !module)),
      }),
    ),
  ];
}

/** @param {State} state @param {string} used @param {readonly string[]} others */
function encodingPicker(state, used, others) {
  /** @param {string} encoding */
  function reread(encoding) {
    revise(state, { encoding });
    identify(state);
  }
  const shown = state.importing?.encoding ?? used;
  return selectField(
    t("import.encoding"),
    shown,
    [...new Set([shown, ...others])].map((name) => [name, name]),
    reread,
  );
}

/** Just what this data lacks, with the usual value filled in for the player to accept. @param {State} state @param {Importing} importing */
function shortForm(state, { questions = [], answers = {} }) {
  const subjects = [...new Set(questions.map(({ subject }) => subject))];
  /** @param {Answers["import"]["questions"][number]} asked */
  function control({ path, label, usual, choices }) {
    const value = dig(answers, path) ?? usual;
    /** @param {unknown} answer */
    const write = (answer) =>
      revise(state, { answers: withValue(state.importing?.answers ?? {}, path, answer) });
    if (!choices.length) return numberField(label.text, value, write);
    /** @type {Labelled[]} */
    const worded = choices.map((choice) => [String(choice.value), choice.label.text]);
    return selectField(
      label.text,
      value,
      [...(usual === null ? [/** @type {Labelled} */ (["", t("pick")])] : []), ...worded],
      (text) => write(choices.find((choice) => String(choice.value) === text)?.value),
      { wide: true },
    );
  }
  return [
    hint(t("import.questions")),
    subjects.map((subject) =>
      section(subject, grid(2, questions.filter((one) => one.subject === subject).map(control))),
    ),
  ];
}

/** @param {State} state @param {NonNullable<Importing["done"]>} done */
function summary(state, { text, next, notes, more }) {
  function importMore() {
    update(state, { importing: more ? { ...more, busy: false } : null });
    if (more) run(state);
  }
  return [
    h("p", { role: "status" }, text),
    next && hint(next),
    notes.length > 0 &&
      (notes.length > 6 ? fold(t("import.notes"), notes.length, bullets(notes)) : bullets(notes)),
    row(
      (more || next) &&
        button(t(more ? "import.next-list" : "import.more"), importMore, { icon: "paste" }),
      button(t("done"), () => closeDialog(state), { class: "primary" }),
    ),
  ];
}

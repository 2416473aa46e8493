// Bringing in a link, a scenario, profiles, an army list, an order of battle, a chart or a VASSAL save.
// The engine says which it is, and asks for whatever the data lacks.

import { refit } from "../board/view.js";
import { call } from "../engine/answers.js";
import { chooseFile, toBase64 } from "../keep/bytes.js";
import { openHash, openScenario } from "../keep/files.js";
import { hashIn } from "../keep/link.js";
import { openTable, save, savedOf } from "../keep/shelf.js";
import { dig, put, same, withValue } from "../paths.js";
import { newId, newTable, update } from "../state.js";
import { edit, positionNow } from "../table/editing.js";
import { LISTS, sideChoices } from "../table/pieces.js";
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

/** The game that each kind belongs to, unless the file says. @type {Record<string, GameName>} */
const KINDS = {
  profiles: "warmachine",
  list: "warmachine",
  units: "bataille",
  chart: "bataille",
  "vassal-save": "bataille",
};

/** @param {State} state @param {Partial<Importing>} changes */
function revise(state, changes) {
  update(state, { importing: { content: "", ...state.importing, ...changes } });
  return /** @type {Importing} */ (state.importing);
}

/** Text that was typed here stays until it is imported. @param {State} state */
export function openImport(state) {
  if (state.importing?.done) state.importing = null;
  openDialog(state, t("import"), () => body(state, state.importing ?? { content: "" }));
}

/** @param {Importing} importing */
const upload = async ({ content, encoding }) =>
  typeof content === "string" ? { content } : { base64: await toBase64(content), encoding };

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

/** @param {State} state @param {Importing} importing */
async function openAsScenario(state, importing) {
  const { content: scenario, ...file } = await upload(importing);
  return openScenario(
    state,
    { scenario, ...file },
    typeof importing.content === "string" ? "" : importing.content.name,
  );
}

/** @param {State} state */
async function identify(state) {
  const importing = revise(state, { busy: true, failure: null });
  const found = await call(state, "identify", await upload(importing));
  if (state.importing?.content !== importing.content) return null;
  revise(state, { busy: false, ...(found.ok ? { found, kind: found.kind } : { failure: found }) });
  return found.ok ? found : null;
}

/** @param {State} state @param {Importing} importing */
const joins = (state, { kind }) =>
  state.screen === "table" && state.table.position.game === KINDS[kind ?? ""];

/** The player's answers outlive each import. @param {State} state @param {Importing} importing */
const keptFill = (state, { kind = "" }) =>
  savedOf(state, "fill", KINDS[kind] ?? "warmachine").at(-1);

/** @param {State} state */
async function run(state) {
  if (!state.importing?.kind) {
    const hash = typeof state.importing?.content === "string" && hashIn(state.importing.content);
    if (hash) return openHash(state, hash).then(() => (state.importing = null));
    await identify(state);
  }
  const importing = revise(state, { busy: true, failure: null });
  if (importing.kind === "scenario")
    return (await openAsScenario(state, importing))
      ? (state.importing = null)
      : revise(state, { busy: false });
  if (!(String(importing.kind) in KINDS)) return revise(state, { busy: false });
  const failure = await (importing.kind === "chart" ? importChart : importData)(state, importing);
  revise(state, { busy: false, failure });
  if (state.importing?.done)
    openDialog(state, t("import"), () => body(state, state.importing ?? { content: "" }));
}

/** @param {State} state @param {Importing} importing */
async function importChart(state, importing) {
  const answer = await call(state, "chart", await upload(importing));
  if (!answer.ok) return answer;
  const chart = /** @type {Fields} */ (answer.given);
  const name = String(
    chart.title ??
      (typeof importing.content === "string" ? t("chart.own") : importing.content.name),
  );
  save(state, { kind: "chart", game: "bataille", name, data: chart });
  if (joins(state, importing) && !(await edit(state, (draft) => (draft.chart = chart))))
    return null;
  revise(state, { done: { text: t("import.chart-done", { name }), notes: [] } });
  return null;
}

/** @param {State} state @param {Importing} importing */
async function importData(state, importing) {
  const { kind, side, list, module, questions = [], answers = {} } = importing;
  const fill = structuredClone(keptFill(state, importing)?.data ?? {});
  for (const { path, usual } of questions)
    put(fill, path, dig(answers, path) ?? usual ?? dig(fill, path));
  // A table's own copy of a profile lacks what only a list needs, such as the size of its unit.
  const imported = savedOf(state, "profiles", "warmachine").map(({ data }) => data);
  const profiles = Object.assign(knownProfiles(state, "warmachine"), ...imported);
  const joining = kind !== "profiles" && joins(state, importing);
  const start = joining ? await startingPoint(state, importing) : null;
  const answer = await call(state, "import", {
    ...(await upload(importing)),
    what: kind === "vassal-save" ? "vassal" : /** @type {"profiles" | "list" | "units"} */ (kind),
    ...(kind !== "units" && { fill }),
    ...(start && { scenario: start }),
    ...(kind === "list" &&
      Object.keys(profiles).length && { profiles: { game: "warmachine", profiles }, list }),
    ...(kind === "vassal-save" ? { module: module && (await toBase64(module)) } : { side }),
  });
  if (!answer.ok) return answer;
  if (questions.length) keepFill(state, importing, fill);
  const unanswered = answer.questions.filter(
    ({ path }) => !questions.some((asked) => same(asked.path, path)),
  );
  const choosing = answer.lists.length > 1 && !list;
  revise(state, {
    questions: unanswered,
    answers: {},
    lists: answer.lists,
    list: list ?? (choosing ? 1 : undefined),
  });
  if (!unanswered.length && !choosing) await takeIn(state, importing, answer, start);
  return null;
}

/** An army joins the start of the record. A sheet or a save says where the pieces are now. @param {State} state @param {Importing} importing */
async function startingPoint(state, { kind }) {
  if (kind === "list" || !state.shown) return state.table.position;
  const { position, play } = state.table;
  const now = await call(state, "export", {
    what: "position",
    scenario: position,
    steps: play.slice(0, state.shown),
  });
  return (now.ok && now.scenario) || positionNow(state);
}

/** @param {State} state @param {Importing} importing @param {Fields} data */
function keepFill(state, importing, data) {
  const [kept, game] = [keptFill(state, importing), KINDS[importing.kind ?? ""]];
  const fill = {
    id: newId(),
    kind: /** @type {const} */ ("fill"),
    game,
    name: t(`import.answers.${game}`),
    ...kept,
    data,
    used: Date.now(),
  };
  update(state, { saved: [...state.saved.filter((one) => one !== kept), fill] });
}

/** Make in `draft` just the changes from `before` to `after`, piece by piece. @param {any} draft @param {any} before @param {any} after */
function carry(draft, before, after) {
  for (const key of Object.keys({ ...before, ...after })) {
    const [was, now] = [before[key], after[key]];
    if (same(was, now)) continue;
    if (!(was && now && draft[key] && LISTS.some((list) => list === key))) {
      put(draft, [key], structuredClone(now));
      continue;
    }
    draft[key] = now.map((/** @type {Entry} */ one) => {
      const [old, own] = [was, draft[key]].map((list) =>
        list.find((/** @type {Entry} */ { id }) => id === one.id),
      );
      if (!(old && own)) return structuredClone(one);
      carry(own, old, one);
      return own;
    });
  }
}

/** @param {State} state @param {Importing} importing @param {Answers["import"]} answer @param {object | null} start The position that it joins. */
async function takeIn(state, importing, { game, profiles, scenario, notes, lists }, start) {
  const more =
    lists.length > (importing.list ?? 1)
      ? { ...importing, list: (importing.list ?? 1) + 1, side: undefined, questions: [] }
      : undefined;
  if (profiles) {
    const [first] = /** @type {Profile[]} */ (Object.values(profiles));
    const name =
      typeof importing.content === "string" ? `${first?.name ?? ""}…` : importing.content.name;
    save(state, { kind: "profiles", game: /** @type {GameName} */ (game), name, data: profiles });
    return revise(state, {
      done: {
        text: t("import.profiles-done", { count: Object.keys(profiles).length }),
        notes,
        next: t("import.next"),
      },
    });
  }
  const { play, ...position } = /** @type {Scenario} */ (scenario);
  /** @param {Position} draft */
  const replace = (draft) => carry(draft, start ?? {}, position);
  if (!start) openTable(state, newTable(position));
  else if (!(await edit(state, replace))) return undefined;
  refit(state.view);
  update(state, { tab: "setup", selected: null });
  return revise(state, { done: { text: t("import.done"), notes, more } });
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

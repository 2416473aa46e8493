// Importing: the engine says what a file is, asks for what its data lacks, and gives the result.

import { refit } from "../board/view.js";
import { call } from "../engine/answers.js";
import { toBase64 } from "../keep/bytes.js";
import { openHash, openScenario } from "../keep/files.js";
import { hashIn } from "../keep/link.js";
import { openTable, save, savedOf } from "../keep/shelf.js";
import { dig, put, same } from "../paths.js";
import { newId, newTable, update } from "../state.js";
import { t } from "../words.js";
import { edit, positionNow } from "./editing.js";
import { LISTS } from "./pieces.js";
import { knownProfiles } from "./profiles.js";

/** The game that each kind belongs to, unless the file says. @type {Record<string, GameName>} */
export const KINDS = {
  profiles: "warmachine",
  list: "warmachine",
  units: "bataille",
  chart: "bataille",
  "vassal-save": "bataille",
};

/** @param {State} state @param {Partial<Importing>} changes */
export function revise(state, changes) {
  update(state, { importing: { content: "", ...state.importing, ...changes } });
  return /** @type {Importing} */ (state.importing);
}

/** @param {Importing} importing */
const upload = async ({ content, encoding }) =>
  typeof content === "string" ? { content } : { base64: await toBase64(content), encoding };

/** @param {State} state @param {Importing} importing */
export async function openAsScenario(state, importing) {
  const { content: scenario, ...file } = await upload(importing);
  return openScenario(
    state,
    { scenario, ...file },
    typeof importing.content === "string" ? "" : importing.content.name,
  );
}

/** @param {State} state */
export async function identify(state) {
  const importing = revise(state, { busy: true, failure: null });
  const found = await call(state, "identify", await upload(importing));
  if (state.importing?.content !== importing.content) return null;
  revise(state, { busy: false, ...(found.ok ? { found, kind: found.kind } : { failure: found }) });
  return found.ok ? found : null;
}

/** @param {State} state @param {Importing} importing */
export const joins = (state, { kind }) =>
  state.screen === "table" && state.table.position.game === KINDS[kind ?? ""];

/** The player's answers outlive each import. @param {State} state @param {Importing} importing */
const keptFill = (state, { kind = "" }) =>
  savedOf(state, "fill", KINDS[kind] ?? "warmachine").at(-1);

/** @param {State} state */
export async function runImport(state) {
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

// Opening and saving the same files as the command line, and exporting.

import { call, lastGood } from "../engine/answers.js";
import { newTable, toast } from "../state.js";
import { subject } from "../table/pieces.js";
import { moment } from "../table/record.js";
import { callOrExplain } from "../ui/trouble.js";
import { t } from "../words.js";
import { download, fromBase64, redrawn, svgAddress } from "./bytes.js";
import { isNewer, scenarioIn } from "./link.js";
import { openTable } from "./shelf.js";

const PNG_SIDE = 2000;

/** @param {State} state @param {Requests["read"]} source A `scenario`, or a file's `base64`. @param {string} name */
export async function openScenario(state, source, name, { rewound = false } = {}) {
  const answer = await callOrExplain(state, "read", source);
  if (!answer) return false;
  const { play = [], ...position } = /** @type {Scenario} */ (answer.scenario);
  const placed = [...(position.models ?? []), ...(position.units ?? [])].filter(({ at }) => at);
  const underWay = (play.length && !rewound) || (position.phase ?? "charge") !== "charge";
  const tab = answer.faults.length || !placed.length ? "setup" : underWay ? "referee" : "can";
  const charger = placed.find(
    (one) => ("weapons" in one && one.weapons?.length) || one.arm === "cavalry",
  );
  const table = {
    ...newTable(position),
    play,
    source: answer.text,
    name: name.replace(/(-\d+-steps)?\.(ya?ml|json)$/i, ""),
  };
  openTable(state, table, {
    tab,
    selected: tab === "can" ? (charger?.id ?? null) : null,
    ...(rewound && { shown: 0 }),
  });
  return true;
}

/** @param {State} state @param {string} name */
export async function openExample(state, name) {
  const example = await callOrExplain(state, "examples", { name });
  if (example && "text" in example)
    openScenario(state, { scenario: example.text }, name, { rewound: true });
}

/** False if it is worth trying again. @param {State} state @param {string} hash */
export async function openHash(state, hash) {
  const scenario = await scenarioIn(hash);
  if (scenario) return openScenario(state, { scenario }, "");
  toast(state, t(isNewer(hash) ? "link.newer" : "link.broken"));
  return true;
}

/** @param {State} state */
export async function openLink(state) {
  // Once it is open it is autosaved, and a reload must not go back to what the link held.
  if (location.hash && (await openHash(state, location.hash)))
    history.replaceState(null, "", location.pathname + location.search);
}

/** The file of `serve FILE`. A reload keeps the work done on it instead. @param {State} state */
export async function openOpening(state) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (state.tables.length && visit?.type !== "navigate") return;
  const opening = await fetch("opening.json")
    .then((response) => response.json())
    .catch(() => null);
  if (opening?.scenario)
    await openScenario(state, { scenario: opening.scenario }, opening.name ?? "");
}

/** An example keeps its English title in its file, and shows it in the player's language. @param {State} state @param {Table} table */
export function titleOf(state, { position: { title, game }, name }) {
  const [original, translated] = ["en", ""].map((about) => {
    const answer = lastGood(state, "examples", about);
    return answer && "examples" in answer ? answer.examples : [];
  });
  const example = translated[original.findIndex((one) => one.title === title)];
  return example?.title || title || name || t(`untitled.${game}`);
}

/** @param {Table} table @param {string} ending */
const fileName = ({ name, position }, ending) =>
  `${name || position.title || position.game}${ending}`;

/** Each save of a game under way has a name of its own, so that replies by email can be told apart. @param {State} state */
export async function saveFile(state) {
  const { table } = state;
  const { position, play, source, comments = [] } = table;
  const steps = play.length ? `-${play.length}-steps` : "";
  const answer = await call(state, "export", {
    what: "scenario",
    scenario: source ?? position,
    record: play,
  });
  if (answer.ok) {
    const moved = source ? [] : comments;
    if (moved.length) toast(state, t("save.comments-moved"));
    return download(
      fileName(table, `${steps}.${answer.format}`),
      [...moved, answer.text].join("\n"),
      "text/plain",
    );
  }
  // Work is never held back for a fault or a stopped engine: JSON is a scenario file too.
  download(
    fileName(table, `${steps}.json`),
    JSON.stringify({ ...position, play }, null, 1),
    "application/json",
  );
  toast(state, t("save.as-json"));
}

/** @param {State} state @param {"units" | "position"} what @param {"yaml" | "csv" | "xlsx"} format */
export async function exportFile(state, what, format) {
  const answer = await callOrExplain(state, "export", { ...moment(state), what, format });
  if (!answer) return;
  const content = answer.base64 ? fromBase64(answer.base64) : (answer.text ?? "");
  download(fileName(state.table, `.${what}.${format}`), content, "application/octet-stream");
  if (answer.notes.length) toast(state, answer.notes.map(({ text }) => text).join(" "));
}

/** @param {State} state @param {"svg" | "png"} format */
export async function exportPicture(state, format) {
  const by = state.tab === "can" ? subject(state)?.id : null;
  const answer = await callOrExplain(state, "draw", {
    ...moment(state),
    by,
    target: by && state.target,
  });
  if (!answer?.svg) return;
  const [name, type] = [fileName(state.table, `.${format}`), "image/svg+xml"];
  if (format === "svg") return download(name, answer.svg, type);
  const canvas = await redrawn(svgAddress(answer.svg), () => PNG_SIDE);
  canvas.toBlob((png) => png && download(name, png, "image/png"));
}

// Opening and saving the same files as the command line, and exporting.

import { call } from "../answers.js";
import { showTrouble } from "../panels/faults.js";
import { app, toast, update } from "../state.js";
import { change, openTable, table } from "../table/history.js";
import { subject } from "../table/analysis.js";
import { moment } from "../table/record.js";
import { t } from "../words.js";
import { download, fromBase64, redrawn, toBase64 } from "./bytes.js";

const PNG_SIDE = 2000;

/** The answer if it is `ok`; otherwise the player is told why not. @param {string} command @param {Json} request */
export async function callOrExplain(command, request) {
  const answer = await call(command, request);
  if (!answer.ok) showTrouble(answer);
  return answer.ok ? answer : null;
}

/** @param {Json} source A `scenario`, or a file's `base64`. @param {string} name */
export async function openScenario(source, name) {
  const answer = await callOrExplain("read", source);
  if (answer) openRead(answer, name);
  return Boolean(answer);
}

/** @param {Json} answer That of `read`. @param {string} name @param {boolean} [rewound] Whether to show the start of its record. */
export function openRead({ scenario, text, faults }, name, rewound = false) {
  const { play = [], ...position } = scenario;
  const pieces = (position.models ?? position.units ?? []).filter(
    (/** @type {Json} */ piece) => piece.at,
  );
  const tab =
    faults?.length || !pieces.length
      ? "setup"
      : (play.length && !rewound) || position.phase === "movement"
        ? "referee"
        : "can";
  openTable(
    { position, play, source: text ?? null, name: name.replace(/\.(ya?ml|json)$/i, "") },
    tab,
  );
  const charger = pieces.find(
    (/** @type {Json} */ piece) => piece.weapons?.length || piece.arm === "cavalry",
  );
  if (rewound) update({ shown: 0 });
  if (tab === "can") update({ selected: charger?.id ?? null });
}

/** @param {File} file */
export const openFile = async (file) => openScenario({ base64: await toBase64(file) }, file.name);

/** The file of `serve FILE`. A reload keeps the work done on it instead. */
export async function openOpening() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (app.table && visit?.type !== "navigate") return;
  const opening = await fetch("opening.json")
    .then((response) => response.json())
    .catch(() => null);
  if (opening?.scenario) await openScenario({ scenario: opening.scenario }, opening.name ?? "");
}

/** @param {string} ending */
const fileName = (ending) =>
  `${table().name || table().position.title || table().position.game}.${ending}`;

export async function saveFile() {
  const { position, play, source, comments = [] } = table();
  const answer = await call("export", {
    what: "scenario",
    scenario: source ?? position,
    record: play,
  });
  if (answer.ok) {
    const moved = source ? [] : comments;
    if (moved.length) toast(t("save.comments-moved"));
    return download(fileName(answer.format), [...moved, answer.text].join("\n"), "text/plain");
  }
  // Work is never held back for a fault or a stopped engine: JSON is a scenario file too.
  download(fileName("json"), JSON.stringify({ ...position, play }, null, 1), "application/json");
  toast(t("save.as-json"));
}

/** @param {"units" | "position"} what @param {string} format */
export async function exportFile(what, format) {
  const answer = await callOrExplain("export", { ...moment(), what, format });
  if (!answer) return;
  download(
    fileName(`${what}.${format}`),
    answer.text ?? fromBase64(answer.base64),
    "application/octet-stream",
  );
  if (answer.notes?.length)
    toast(answer.notes.map((/** @type {Json} */ note) => note.text).join(" "));
}

/** @param {"svg" | "png"} format */
export async function exportPicture(format) {
  const answer = await callOrExplain("draw", {
    ...moment(),
    by: app.tab === "can" ? subject()?.id : null,
  });
  if (!answer) return;
  const type = "image/svg+xml";
  if (format === "svg") return download(fileName("svg"), answer.svg, type);
  const canvas = await redrawn(new Blob([answer.svg], { type }), () => PNG_SIDE);
  canvas.toBlob((png) => png && download(fileName("png"), png, "image/png"));
}

/** Make the end of the record the new start. */
export async function startAfresh() {
  const answer = await callOrExplain("export", {
    what: "position",
    scenario: table().position,
    steps: table().play,
  });
  if (!answer) return;
  const { play: _, ...position } = answer.scenario;
  change({ position, play: [], source: null }, 0);
  if (answer.notes?.length)
    toast(answer.notes.map((/** @type {Json} */ note) => note.text).join(" "));
}

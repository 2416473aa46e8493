// Bringing in profiles, an army list, an order of battle or a chart, from a file or pasted text.

import { call } from "../answers.js";
import { refit } from "../board/view.js";
import { chooseFile, toBase64 } from "../keep/bytes.js";
import { app, update } from "../state.js";
import { change, edit, openTable, position } from "../table/history.js";
import { activeSide, sideName, sides } from "../table/pieces.js";
import { button, field, hint, row, segments, selectField } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { t } from "../words.js";
import { trouble } from "./faults.js";
import { blankTable } from "./start.js";

/** The game that each kind belongs to. @type {Record<string, string>} */
const KINDS = { profiles: "warmachine", list: "warmachine", units: "bataille", chart: "bataille" };

/** @param {string} what @param {File | string} [content] */
export function openImport(what, content = "") {
  const state = { what, content, side: "", busy: false, answer: /** @type {Json | null} */ (null) };
  const set = (/** @type {Partial<typeof state>} */ changes) => {
    Object.assign(state, { answer: null }, changes);
    update();
  };
  const joining = () => app.screen === "table" && position().game === KINDS[state.what];

  async function run() {
    set({ busy: true });
    const given =
      typeof state.content === "string"
        ? { content: state.content }
        : { base64: await toBase64(state.content) };
    const scenario = joining() ? position() : undefined;
    const side = joining() ? state.side || activeSide() : undefined;
    const more = {
      profiles: {},
      list: { scenario, side, profiles: { profiles: scenario?.profiles ?? {} } },
      units: { scenario, side },
    }[state.what];
    const answer = await (more
      ? call("import", { what: state.what, ...given, ...more })
      : call("chart", given));
    if (answer.ok) takeIn(answer);
    set({ busy: false, answer });
    update({ dialog });
  }

  function body() {
    const { answer } = state;
    if (answer?.ok) return imported(answer);
    const unready = state.what === "list" && !(joining() && position().profiles);
    const oninput = (/** @type {any} */ event) => set({ content: event.target.value });
    return [
      segments(
        t("import.what"),
        state.what,
        Object.keys(KINDS).map((kind) => [kind, t(`import.${kind}`)]),
        (kind) => set({ what: kind }),
      ),
      hint(t(`import.hint.${state.what}`)),
      unready && h("p.note", null, t("import.profiles-first")),
      typeof state.content === "string"
        ? field(
            t("import.paste"),
            h("textarea", { rows: 7, value: state.content, oninput, spellcheck: "false" }),
          )
        : h("p", null, t("import.file", state.content)),
      joining() &&
        ["list", "units"].includes(state.what) &&
        selectField(
          t("side"),
          state.side || activeSide(),
          sides().map((side) => [side, sideName(side)]),
          (side) => set({ side }),
        ),
      answer && trouble(answer),
      row(
        button(t("import.choose"), () => chooseFile((file) => set({ content: file })), {
          icon: "open",
        }),
        button(t("import.run"), run, {
          class: "primary",
          disabled: state.busy || !state.content || unready,
        }),
      ),
    ];
  }

  openDialog(() => t("import"), body);
  const { dialog } = app;
}

/** @param {Json} answer It joins the open table if that is of its game. */
function takeIn(answer) {
  const game = answer.game ?? "bataille";
  const joining = app.screen === "table" && position().game === game;
  if (answer.scenario) {
    const { play: _, ...start } = answer.scenario;
    if (joining) change({ position: start, source: null }, app.shown);
    else openTable({ position: start, play: [], source: null, name: "" }, "setup");
    refit();
  } else {
    if (!joining) openTable(blankTable(game), "setup");
    edit((draft) =>
      answer.profiles
        ? (draft.profiles = { ...draft.profiles, ...answer.profiles })
        : (draft.chart = answer.given),
    );
  }
  update({ tab: "setup", selected: null });
}

/** @param {Json} answer */
function imported({ profiles, notes = [] }) {
  return [
    h(
      "p",
      { role: "status" },
      profiles
        ? t("import.profiles-done", { count: Object.keys(profiles).length })
        : t("import.done"),
    ),
    profiles && hint(t("import.next")),
    notes.length > 0 &&
      h(
        "ul.notes.long",
        { tabindex: 0, "aria-label": t("import.notes") },
        notes.map((/** @type {Json} */ note) => h("li", null, note.text)),
      ),
    row(button(t("done"), closeDialog, { class: "primary" })),
  ];
}

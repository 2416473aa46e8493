// Who plays the other side: nobody, chargeline, or a player by email.

import { call, fresh, question } from "../engine/answers.js";
import { chooseFile, toBase64 } from "../keep/bytes.js";
import { openScenario, saveFile } from "../keep/files.js";
import { shelve } from "../keep/shelf.js";
import { newDecision } from "../state.js";
import { change } from "../table/history.js";
import { sideChoices, sideName, sides } from "../table/pieces.js";
import { isSettled, moment, scene } from "../table/record.js";
import { bullets, button, fold, hint, row, segments, thinking } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { callOrExplain, cited, trouble } from "../ui/trouble.js";
import { t } from "../words.js";

/** @typedef {"here" | "opponent" | "email"} Mode */

/** @param {Table} table @returns {Mode} */
const modeOf = ({ side, against }) => (against ? "opponent" : side ? "email" : "here");

/** @param {State} state @param {string | undefined} side */
const otherThan = (state, side) => sides(state).find((one) => one !== side);

/** @param {State} state @param {Mode} mode @param {string} own */
function seat(state, mode, own) {
  const seats = {
    side: mode === "email" ? own : undefined,
    against: mode === "opponent" ? otherThan(state, own) : undefined,
  };
  shelve(state, {
    ...state.table,
    ...seats,
    sealed: mode === "email" ? state.table.sealed : undefined,
  });
}

/** @param {State} state */
export function openPlayers(state) {
  function body() {
    const { table } = state;
    const [mode, own] = [modeOf(table), table.side ?? otherThan(state, table.against) ?? ""];
    const modes = /** @type {Mode[]} */ (["here", "opponent", "email"]).map(
      (one) => /** @type {[Mode, string]} */ ([one, t(`players.${one}`)]),
    );
    return [
      segments(t("players"), mode, modes, (chosen) => seat(state, chosen, own)),
      hint(t(`players.hint.${mode}`)),
      mode !== "here" &&
        h(
          "div.field",
          null,
          h("span", null, t("players.own")),
          segments(t("players.own"), own, sideChoices(state), (side) => seat(state, mode, side)),
        ),
      mode === "email"
        ? mailButtons(state)
        : row(button(t("done"), () => closeDialog(state), { class: "primary" })),
    ];
  }
  openDialog(state, t("players"), body);
}

/** @param {State} state */
const mailButtons = (state) =>
  row(
    button(t("email.send"), () => saveFile(state), { icon: "save" }),
    button(t("received"), () => chooseFile((file) => checkReply(state, file)), {
      icon: "check",
      class: "primary",
    }),
  );

/** Whether what is awaited is for the other player. A unit under standing orders has its dice rolled by either. @param {State} state @param {Awaiting | null} awaiting */
export function isTheirs({ table, shown }, awaiting) {
  if (!awaiting || shown < table.play.length) return false;
  return table.against
    ? awaiting.side === table.against
    : Boolean(table.side) && awaiting.side !== table.side && !awaiting["under-orders"];
}

/** @param {State} state */
export function theirMove(state) {
  const answer = fresh(state, "respond");
  if (state.table.against) return answer && !answer.ok ? trouble(state, answer) : thinking();
  return [
    hint(t("email.theirs", { side: sideName(otherThan(state, state.table.side) ?? "") })),
    mailButtons(state),
  ];
}

/** The opponent's dice come from the table's id, so taking a move back does not roll them anew. @param {State} state @returns {Question[]} */
export function opponentQuestions(state) {
  const { table, tab, shown, waiting, hints } = state;
  if (tab !== "referee" || !isSettled(state) || !scene(state)) return [];
  const [seed, own] = [
    Number(table.id.split("-")[0]) || 1,
    table.against && otherThan(state, table.against),
  ];
  const responding = table.against && shown === table.play.length;
  const waited = !responding || fresh(state, "respond");
  return [
    ...(responding
      ? [question("respond", { ...moment(state), side: table.against ?? "", seed, route: waiting })]
      : []),
    ...((table.against || hints) && shown && waited
      ? [question("review", { ...moment(state), side: own })]
      : []),
  ];
}

/** Record the opponent's steps once they have come. They are undone with the step that they answer. @param {State} state */
export function takeOpponentsSteps(state) {
  const answer = fresh(state, "respond");
  if (!answer?.ok || answer.play.length <= state.shown) return;
  const after = {
    ...newDecision(),
    shown: answer.play.length,
    since: state.since ?? state.shown,
    said: answer.moves,
    waiting: answer.pending,
  };
  change(
    state,
    { play: answer.play },
    { ...after, stroke: state.past.length ? (state.stroke = {}) : null },
  );
}

/** Check that the other player's file carries on from the open table, with his own steps only. @param {State} state @param {Blob} file */
export async function checkReply(state, file) {
  const { position, play, side } = state.table;
  const base64 = await toBase64(file);
  const answer = await call(state, "check", {
    base64,
    continues: { ...position, play },
    from: side && otherThan(state, side),
  });
  if (!answer.ok || !("added" in answer)) {
    const again = button(
      t("import.choose"),
      () => chooseFile((other) => checkReply(state, other)),
      { icon: "open" },
    );
    return openDialog(state, t("received"), () => [
      !answer.ok && trouble(state, answer),
      row(
        again,
        button(t("received.apart"), () => openScenario(state, { base64 }, "")),
      ),
    ]);
  }
  const { added = [], rulings = [], notes = [] } = answer;
  const tried = await call(state, "trial", {
    scenario: position,
    steps: play,
    route: added,
    partly: true,
  });
  openDialog(state, t("received"), () => [
    h("p.note.good", { role: "status" }, t("received.same", { count: added.length })),
    notes.length > 0 && h("div.note", null, bullets(notes)),
    h(
      "ol.steps",
      { start: play.length + 1 },
      added.map((step, i) => h("li", { title: step }, (tried.ok && tried.labels[i]?.text) || step)),
    ),
    rulings.length > 0 &&
      fold(
        t("received.rulings"),
        rulings.length,
        rulings.map(({ rule, text }, i) => cited(state, `received ${i}`, rule, text)),
      ),
    row(button(t("received.open"), () => playOn(state, base64), { class: "primary" })),
  ]);
}

/** The reply goes into the table that was sent, which keeps its picture and can undo it. @param {State} state @param {string} base64 */
async function playOn(state, base64) {
  const read = await callOrExplain(state, "read", { base64 });
  if (!read) return;
  const { play = [], ...position } = /** @type {Scenario} */ (read.scenario);
  change(
    state,
    { position, play, source: read.text },
    { ...newDecision(), shown: play.length, tab: "referee", dice: [] },
  );
  closeDialog(state);
}

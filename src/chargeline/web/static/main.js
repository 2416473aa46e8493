// Starting up. After each change the state is saved and its questions asked, and then it is drawn.

import { bataille } from "./bataille/index.js";
import { askAgain, askAll, question, vocabulary } from "./engine/answers.js";
import { startEngine } from "./engine/engine.js";
import { askToPersist, autosave, keepInStep, loadPicture, restore } from "./keep/autosave.js";
import { openLink, openOpening, titleOf } from "./keep/files.js";
import { keepOffline } from "./offline/keeping.js";
import { OFFLINE } from "./offline/mode.js";
import { frame } from "./panels/frame.js";
import { listenForDrops } from "./panels/incoming.js";
import { onKey } from "./panels/keys.js";
import { opponentQuestions, takeOpponentsSteps } from "./panels/players.js";
import { quickQuestions } from "./quick/screen.js";
import { newState, update } from "./state.js";
import { tableQuestions } from "./table/questions.js";
import { keepHistory, listenForBack } from "./ui/back.js";
import { patch } from "./ui/dom.js";
import { guardPresses } from "./ui/presses.js";
import { warmachine } from "./warmachine/index.js";
import { LANGUAGES, loadStrings, speak } from "./words.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const darkness = matchMedia("(prefers-color-scheme: dark)");

/** @param {State} state @returns {Question[]} */
function questions(state) {
  const screen = {
    start: () => [],
    table: () => [...tableQuestions(state), ...opponentQuestions(state)],
    quick: () => quickQuestions(state),
  }[state.screen];
  return [
    question("vocabulary", {}),
    ...screen(),
    ...(state.dialog?.questions?.() ?? []),
    ...(state.openRule ? [question("rule", { query: state.openRule.rule, svg: true })] : []),
    question("examples", {}),
    question("examples", { lang: "en" }, "en"),
  ];
}

/** @param {State} state */
function react(state) {
  const game = state.screen === "quick" ? state.quick.game : state.table.position.game;
  speak(state.lang, vocabulary(state, game)?.words);
  autosave(state);
  askAll(state, () => questions(state));
  takeOpponentsSteps(state);
  loadPicture(state);
}

/** A table that cannot be drawn is autosaved too, so it must not shut the player out for good. @param {State} state */
function view(state) {
  try {
    return frame(state);
  } catch (error) {
    reportError(error);
    update(state, { screen: "start", dialog: null, selected: null, tab: "setup" });
    return frame(state);
  }
}

/** @param {State} state @param {VNode[]} drawn */
function draw(state, drawn) {
  const root = document.documentElement;
  const theme = state.theme ?? (darkness.matches ? "dark" : "light");
  if (root.lang !== state.lang) root.lang = state.lang;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;
  const next = [view(state)];
  patch(page, drawn, next);
  const title =
    state.screen === "table" ? `${titleOf(state, state.table)} · chargeline` : "chargeline";
  if (document.title !== title) document.title = title;
  keepHistory(state);
  return next;
}

async function start() {
  /** @type {VNode[]} */
  let drawn = [];
  let [started, reacting, undrawn, askedToPersist] = [false, false, false, false];

  function drawNow() {
    if (undrawn) [undrawn, drawn] = [false, draw(state, drawn)];
  }

  function changed() {
    if (!started || reacting) return;
    reacting = true;
    queueMicrotask(() => {
      reacting = false;
      if (!undrawn) requestAnimationFrame(drawNow);
      undrawn = true;
      react(state);
      // Firefox asks the player, so it waits until there is work of his to keep.
      if (!askedToPersist && (state.past.length || state.saved.length))
        askedToPersist = Boolean(askToPersist(state));
    });
  }

  /** @param {EngineStatus} status */
  function report(status) {
    const was = state.status;
    if (status.state === was.state && status.share === was.share) return;
    update(state, { status });
    if (status.state !== "ready") return;
    askAgain(state);
    if (OFFLINE && !state.offline) keepOffline(state);
  }

  const state = newState({ warmachine, bataille }, startEngine(report), changed);
  if (OFFLINE) state.status = { state: "loading", share: 0 };
  state.lang =
    navigator.languages.map((tag) => tag.slice(0, 2)).find((lang) => lang in LANGUAGES) ?? "en";
  await Promise.all([restore(state), loadStrings()]);
  started = true;
  navigator.storage?.persisted?.().then((persistent) => update(state, { persistent }));
  document.getElementById("splash")?.remove();
  darkness.addEventListener("change", () => update(state));
  addEventListener("keydown", (event) => onKey(state, event));
  addEventListener("hashchange", () => openLink(state));
  guardPresses(drawNow);
  keepInStep(state);
  listenForBack(state);
  listenForDrops(state);
  update(state);
  await (location.hash ? openLink(state) : openOpening(state));
}

await start();

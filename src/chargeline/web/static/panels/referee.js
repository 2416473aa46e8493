// The referee's panel: the latest ruling, the prompt, the selected piece's card, then the log.

import { gameOf, update } from "../state.js";
import { subject } from "../table/pieces.js";
import { cutRecord, scene, seek } from "../table/record.js";
import { button, fold, hint, iconButton, thinking } from "../ui/controls.js";
import { h, remember } from "../ui/dom.js";
import { cited } from "../ui/trouble.js";
import { t } from "../words.js";
import { commentary } from "./advice.js";
import { positionFaults, tableTrouble } from "./pieces.js";
import { prompt } from "./prompt.js";

// The log draws so many steps, and more on request.
const PAGE = 60;

/** @param {State} state */
export function refereePanel(state) {
  const [now, game, piece] = [scene(state), gameOf(state), subject(state)];
  if (!now) return !positionFaults(state) && thinking();
  keepFocus();
  return [
    now.stopped && brokenRecord(state, now.log.length, now.stopped),
    game.track(state),
    latestRulings(state, now),
    prompt(state, now),
    commentary(state),
    piece && game.card(state, piece),
    log(state, now.log, state.shown, state.pages, state.proof, state.openRule && {}),
  ];
}

/** @type {Element | null} */
let focused = null;

/** A choice disappears once it is made, so the keyboard is handed on to the next one. */
function keepFocus() {
  if (document.activeElement?.matches(".prompt button:focus-visible"))
    focused = document.activeElement;
  queueMicrotask(() => {
    const next = /** @type {HTMLElement | null} */ (
      document.querySelector(".prompt :is(.primary, .choice, select):enabled")
    );
    const lost = document.activeElement === document.body;
    if (focused && lost && next)
      (focused.isConnected && focused.matches(":enabled")
        ? /** @type {HTMLElement} */ (focused)
        : next
      ).focus();
    if (next || !lost) focused = document.activeElement === focused ? focused : null;
  });
}

/** A ruling, whose proof is drawn on the board when it is tapped. @param {State} state @param {string} place @param {LoggedRuling} ruling */
function rulingLine(state, place, { rule, text, step, index, drawn }) {
  const shown = state.proof?.step === step && state.proof.index === index;
  function toggle() {
    const { since } = state;
    seek(state, step);
    update(state, { proof: shown ? null : { step, index }, since });
  }
  const proof = drawn && iconButton("search", t("log.proof"), toggle, { "aria-pressed": shown });
  return h(
    "div.ruling",
    { class: shown && "proved" },
    cited(
      state,
      `${place} ${step} ${index}`,
      rule,
      h("span", { onclick: drawn ? toggle : null }, text),
    ),
    proof,
  );
}

/** What the last tap brought about. A declined window is left to the log, unless it is all. @param {State} state @param {Scene} now */
function latestRulings(state, { log: entries }) {
  const all = entries
    .slice(Math.max(0, Math.min(state.since ?? Infinity, state.shown - 1)), state.shown)
    .flatMap((entry) => entry.rulings);
  const telling = all.filter(({ declined }) => !declined);
  const rulings = telling.length ? telling : all;
  /** Where they do not fit, the last step's come first into sight. @param {HTMLElement} box */
  function mounted(box) {
    const first = box.children[rulings.findIndex(({ step }) => step === rulings.at(-1)?.step)];
    box.scrollTop = first.getBoundingClientRect().top - box.children[0].getBoundingClientRect().top;
  }
  return (
    rulings.length > 0 &&
    h(
      "div.latest",
      { key: state.shown, role: "log", mounted },
      rulings.map((ruling) => rulingLine(state, "latest", ruling)),
    )
  );
}

/** The newest step comes first. An open rule is redrawn on every frame, since its text may be on its way. */
const log = remember(
  /** @param {State} state @param {Scene["log"]} entries @param {number} shown @param {number} pages @param {unknown[]} _redraw */
  (state, entries, shown, pages, ..._redraw) => {
    if (!entries.length) return hint(t("log.empty"));
    /** @type {(from: number, to: number) => VNode[]} */
    const items = (from, to) =>
      entries
        .slice(from, to)
        .map(({ step, label, rulings }, i) => {
          const number = from + i + 1;
          const go = {
            title: step,
            "aria-current": number === shown,
            onclick: () => seek(state, number),
          };
          return h(
            "li",
            { key: number, class: number > shown ? "ahead" : number === shown && "now" },
            h("button.entry", go, h("span.rank", null, number), label),
            rulings.map((ruling) => rulingLine(state, "log", ruling)),
          );
        })
        .reverse();
    const first = Math.max(0, shown - pages * PAGE);
    return h(
      "div",
      null,
      h("ol.log", { "aria-label": t("record") }, items(first, shown)),
      first > 0 &&
        button(t("log.earlier"), () => update(state, { pages: pages + 1 }), { class: "link" }),
      entries.length > shown &&
        fold(t("log.later"), entries.length - shown, h("ol.log", null, items(shown, shown + PAGE))),
    );
  },
);

/** The record goes on past a step that the rules do not allow. @param {State} state @param {number} good @param {Failure} why */
const brokenRecord = (state, good, why) =>
  h(
    "div.stack",
    null,
    h("p", null, t("log.broken", { number: good + 1, step: state.table.play[good] })),
    tableTrouble(state, why),
    button(t("log.cut"), () => cutRecord(state, good)),
  );

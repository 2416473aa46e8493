// The header, the notices, and whichever screen is open.

import { board } from "../board/board.js";
import { askAgain } from "../engine/answers.js";
import { titleOf } from "../keep/files.js";
import { keepOffline } from "../offline/keeping.js";
import { quickScreen } from "../quick/screen.js";
import { newDecision, update } from "../state.js";
import { redo, undo } from "../table/history.js";
import { seek } from "../table/record.js";
import { REPEATS, button, hint, iconButton, section } from "../ui/controls.js";
import { dialogView } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { LANGUAGES, t } from "../words.js";
import { canPanel } from "./can.js";
import { openMenu, openShare } from "./menu.js";
import { positionFaults, tableTrouble } from "./pieces.js";
import { plansPanel } from "./plans.js";
import { refereePanel } from "./referee.js";
import { setupPanel } from "./setup.js";
import { startScreen } from "./start.js";

const PANELS = { setup: setupPanel, can: canPanel, referee: refereePanel, plans: plansPanel };
const SCREENS = { start: startScreen, table: tableScreen, quick: quickScreen };
const JAPANESE = /[\u3040-\u30ff]/;

/** @param {State} state */
export const frame = (state) =>
  h(
    "div.frame",
    null,
    header(state),
    notices(state),
    SCREENS[state.screen](state),
    state.dialog && dialogView(state, state.dialog),
    toastView(state),
  );

/** @param {State} state */
function header(state) {
  const atTable = state.screen === "table";
  const langs = Object.entries(LANGUAGES);
  const [lang, language] =
    langs[(langs.findIndex(([code]) => code === state.lang) + 1) % langs.length];
  const dark = document.documentElement.dataset.theme === "dark";
  return h(
    "header.top",
    { class: atTable && "at-table" },
    h(
      "button.brand",
      {
        onclick: () => update(state, { screen: "start" }),
        "aria-label": t("start"),
        title: t("start"),
      },
      h("img", { src: "icon.svg", alt: "" }),
      h("span", null, "chargeline"),
    ),
    h(
      "p.title",
      null,
      atTable ? titleOf(state, state.table) : state.screen === "quick" && t("quick"),
    ),
    atTable && [
      iconButton("undo", t("undo"), () => undo(state), {
        disabled: !state.past.length,
        ...REPEATS,
      }),
      iconButton("redo", t("redo"), () => redo(state), {
        disabled: !state.future.length,
        ...REPEATS,
      }),
      iconButton("link", t("share"), () => openShare(state), { class: "roomy" }),
    ],
    h(
      "button.language",
      { lang, onclick: () => update(state, { lang, refused: null, said: [] }) },
      language,
    ),
    iconButton("theme", t(dark ? "theme.light" : "theme.dark"), () =>
      update(state, { theme: dark ? "light" : "dark" }),
    ),
    atTable && iconButton("menu", t("menu"), () => openMenu(state)),
  );
}

/** @param {State} state */
function notices(state) {
  const { state: engine, share } = state.status;
  /** @type {(key: string, retry?: () => unknown) => VNode} */
  const warning = (key, retry) =>
    h(
      "p.notice.bad",
      { key },
      icon("warn"),
      h("span", null, t(key)),
      retry && button(t("engine.retry"), retry),
    );
  return h(
    "div.notices",
    { role: "status" },
    engine === "loading" &&
      h(
        "p.notice",
        null,
        t("engine.loading"),
        h("progress", { value: share, max: 1, "aria-label": t("engine.loading") }),
      ),
    engine === "down" &&
      warning("engine.down", () => state.engine("examples", {}).then(() => askAgain(state))),
    state.offline === "failed" && warning("offline.failed", () => keepOffline(state)),
    state.unsaved && warning("unsaved"),
  );
}

/** @param {State} state */
function toastView(state) {
  const { text, undo: takeBack } = state.toast ?? {};
  function onclick() {
    update(state, { toast: null });
    takeBack?.();
  }
  return h(
    "div.toast",
    { role: "status" },
    text && h("p", null, text, takeBack && h("button", { onclick }, t("undo"))),
  );
}

/** @param {State} state */
function tableScreen(state) {
  const tabs = /** @type {Tab[]} */ (Object.keys(PANELS)).map((tab) =>
    h(
      "button",
      {
        "aria-current": tab === state.tab,
        onclick: () => update(state, { ...newDecision(), tab }),
      },
      icon(tab),
      h("span", null, t(`tab.${tab}`)),
    ),
  );
  const wrong = positionFaults(state) ?? (state.tab !== "referee" && state.refused);
  return h(
    "main.table",
    { class: `${state.table.position.game} ${state.tall ? "tall" : ""}` },
    board(state),
    h(
      "aside.side",
      null,
      h("nav.tabs", { "aria-label": t("tabs") }, tabs),
      h(
        "div.panel",
        { key: state.tab, class: state.tab, scrolls: atTop(state) },
        wrong && tableTrouble(state, wrong),
        PANELS[state.tab](state),
        (state.tab === "can" || (state.tab === "referee" && !state.shown)) && story(state),
      ),
      state.table.play.length > 0 && stepper(state),
    ),
  );
}

/** When this changes, the panel starts from its top: a ruling and a new picture's tools are there. @param {State} state */
const atTop = ({ tab, decisions, table }) =>
  tab === "referee" ? decisions : tab === "setup" && Boolean(table.picture);

/** What a file says about its position: its `note`, or else its opening comment. The examples say it in both languages. @param {State} state */
function story({ table: { position, source }, lang }) {
  const lines = (/^(#.*\S.*\r?\n)+/.exec(source ?? "")?.[0] ?? "")
    .split("\n")
    .map((line) => line.replace(/^#+/, "").trim())
    .filter(Boolean);
  const own = lines.filter((line) => JAPANESE.test(line) === (lang === "ja"));
  const text =
    position.note ?? (own.length ? own : lines).join(own.length && lang === "ja" ? "" : " ");
  return text && section(t("story"), hint(text));
}

/** @param {State} state */
function stepper(state) {
  const [{ shown }, all] = [state, state.table.play.length];
  /** @type {(name: "first" | "back" | "forward" | "last", to: number) => VNode} */
  const go = (name, to) =>
    iconButton(name, t(`record.${name}`), () => seek(state, to), {
      disabled: to === shown || to < 0 || to > all,
      ...REPEATS,
    });
  return h(
    "nav.stepper",
    { "aria-label": t("record") },
    go("first", 0),
    go("back", shown - 1),
    h("span", null, `${shown} / ${all}`),
    go("forward", shown + 1),
    go("last", all),
  );
}

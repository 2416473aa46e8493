// The header, the notices, and whichever screen is open.

import { askAgain, call } from "../answers.js";
import { board } from "../board/board.js";
import { app, atRest, update } from "../state.js";
import { canRedo, canUndo, redo, table, undo } from "../table/history.js";
import { seek, stepsShown } from "../table/record.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { LANGUAGES, t } from "../words.js";
import { canPanel } from "./can.js";
import { titleOf } from "./examples.js";
import { positionFaults } from "./faults.js";
import { openMenu, openShare } from "./menu.js";
import { plansPanel } from "./plans.js";
import { quickScreen } from "./quick.js";
import { refereePanel } from "./referee.js";
import { setupPanel } from "./setup.js";
import { startScreen } from "./start.js";
import { story } from "./story.js";

const PANELS = { setup: setupPanel, can: canPanel, referee: refereePanel, plans: plansPanel };

export function frame() {
  const screen = { start: startScreen, table: tableScreen, quick: quickScreen }[app.screen];
  return h(
    "div.frame",
    null,
    header(),
    notices(),
    screen(),
    app.dialog?.(),
    h("div.toast", { role: "status" }, app.toast && h("p", null, app.toast)),
  );
}

function header() {
  const atTable = app.screen === "table";
  const langs = Object.entries(LANGUAGES);
  const [lang, language] =
    langs[(langs.findIndex(([code]) => code === app.lang) + 1) % langs.length];
  const dark = app.theme
    ? app.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  return h(
    "header.top",
    { class: atTable && "at-table" },
    h(
      "button.brand",
      { onclick: () => update({ screen: "start" }), "aria-label": t("start"), title: t("start") },
      h("img", { src: "icon.svg", alt: "" }),
      h("span", null, "chargeline"),
    ),
    h("p.title", null, atTable ? titleOf(table()) : app.screen === "quick" && t("quick")),
    atTable && [
      iconButton("undo", t("undo"), undo, { disabled: !canUndo() }),
      iconButton("redo", t("redo"), redo, { disabled: !canRedo() }),
      iconButton("link", t("share"), openShare, { class: "roomy" }),
    ],
    h("button.language", { lang, onclick: () => update({ lang, refused: null }) }, language),
    iconButton("theme", t(dark ? "theme.light" : "theme.dark"), () =>
      update({ theme: dark ? "light" : "dark" }),
    ),
    atTable && iconButton("menu", t("menu"), openMenu),
  );
}

function notices() {
  const { state, share } = app.engine;
  const retry = () => call("examples", {}).then(askAgain);
  return h(
    "div.notices",
    { role: "status" },
    state === "loading" &&
      h(
        "p.notice",
        null,
        t("engine.loading"),
        h("progress", { value: share, max: 1, "aria-label": t("engine.loading") }),
      ),
    state === "down" &&
      h(
        "p.notice.bad",
        null,
        icon("warn"),
        h("span", null, t("engine.down")),
        button(t("engine.retry"), retry),
      ),
    app.unsaved && h("p.notice.bad", null, icon("warn"), h("span", null, t("unsaved"))),
  );
}

function tableScreen() {
  const tabs = /** @type {(keyof typeof PANELS)[]} */ (Object.keys(PANELS)).map((tab) =>
    h(
      "button",
      { "aria-current": tab === app.tab, onclick: () => update({ ...atRest(), tab }) },
      icon(tab),
      h("span", null, t(`tab.${tab}`)),
    ),
  );
  const told = app.tab === "can" || (app.tab === "referee" && !stepsShown());
  return h(
    "main.table",
    null,
    board(),
    h(
      "aside.side",
      null,
      h("nav.tabs", { "aria-label": t("tabs") }, tabs),
      h(
        "div.panel",
        { key: app.tab, class: app.tab },
        positionFaults(),
        PANELS[app.tab](),
        told && story(),
      ),
      app.tab !== "setup" && table().play.length > 0 && stepper(),
    ),
  );
}

function stepper() {
  const [shown, all] = [stepsShown(), table().play.length];
  return h(
    "nav.stepper",
    { "aria-label": t("record") },
    iconButton("first", t("record.first"), () => seek(0), { disabled: !shown }),
    iconButton("back", t("record.back"), () => seek(stepsShown() - 1), { disabled: !shown }),
    h("span", null, `${shown} / ${all}`),
    iconButton("forward", t("record.forward"), () => seek(stepsShown() + 1), {
      disabled: shown === all,
    }),
    iconButton("last", t("record.last"), () => seek(all), { disabled: shown === all }),
  );
}

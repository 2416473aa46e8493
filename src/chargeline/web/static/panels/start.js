// The first screen: carry on, a new table, a quick question, an example or a file.

import { chooseFile } from "../keep/bytes.js";
import { openFile } from "../keep/files.js";
import { app, update } from "../state.js";
import { openTable } from "../table/history.js";
import { button, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words.js";
import { art } from "./art.js";
import { examples, openExample } from "./examples.js";
import { openImport } from "./import.js";
import { shelf } from "./shelf.js";

/** @param {string} game @returns {Contents} */
export function blankTable(game) {
  const position =
    game === "bataille"
      ? { game, chart: "austerlitz", active: "french", units: [] }
      : { game, models: [] };
  return { position, play: [], source: null, name: "" };
}

export function startScreen() {
  return h(
    "main.start",
    null,
    h(
      "div.sheet",
      null,
      h("header.hero", null, h("h1", null, t("start.headline")), h("p", null, t("start.lead"))),
      shelf(),
      h("div.games", null, ["warmachine", "bataille"].map(game)),
      h(
        "footer.stack",
        null,
        row(
          button(t("open-file"), () => chooseFile(openFile), { icon: "open" }),
          button(t("import"), () => openImport("profiles"), { icon: "import" }),
        ),
        hint(t("start.drop")),
        hint(t("start.unofficial")),
      ),
    ),
  );
}

/** @param {string} name */
function game(name) {
  const listed = examples().filter((example) => example.game === name);
  return h(
    "section.game",
    { "aria-label": t(`game.${name}`) },
    art(name),
    h(
      "div.stack",
      null,
      h("h2", null, t(`game.${name}`)),
      h(
        "div.menu",
        null,
        button(
          t(`start.quick.${name}`),
          () => update({ screen: "quick", quick: { ...app.quick, game: name } }),
          { class: "primary", icon: "quick" },
        ),
        button(t(`start.new.${name}`), () => openTable(blankTable(name), "setup"), {
          icon: "plus",
        }),
      ),
      // On a phone they are folded away, so that both games are on the first screen.
      h(
        "details.fold",
        { open: innerWidth > 720 },
        h(
          "summary",
          null,
          h("span", null, t("start.examples")),
          h("small", null, !listed.length && "…"),
        ),
        h(
          "div.stack",
          null,
          h(
            "div.items",
            null,
            listed.map((example) =>
              h(
                "button.item",
                {
                  key: example.name,
                  "data-example": example.name,
                  onclick: () => openExample(example.name),
                },
                h("span.name", null, example.title),
                icon("forward"),
              ),
            ),
          ),
        ),
      ),
    ),
  );
}

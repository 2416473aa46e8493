// The first screen: carry on, a new table, a quick question, an example or a file.

import { want } from "../answers.js";
import { chooseFile } from "../keep/bytes.js";
import { callOrExplain, openFile, openRead } from "../keep/files.js";
import { app, update } from "../state.js";
import { openTable } from "../table/history.js";
import { button, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words.js";
import { art } from "./art.js";
import { openImport } from "./import.js";

/** @param {Table} table @returns {string} */
export function titleOf({ position, name }) {
  const example = examples().find((one) => one.name === name);
  return (
    (position.title === example?.original && example?.title) ||
    position.title ||
    name ||
    t(`untitled.${position.game}`)
  );
}

/** @returns {Json[]} */
function examples() {
  const originals = want("examples-en", "examples", { lang: "en" }).answer?.examples ?? [];
  return (want("examples", "examples", {}).answer?.examples ?? []).map(
    (/** @type {Json} */ one, /** @type {number} */ i) => ({
      ...one,
      original: originals[i]?.title,
    }),
  );
}

/** @param {string} game @returns {Table} */
export function blankTable(game) {
  const position =
    game === "bataille"
      ? { game, chart: "austerlitz", active: "french", units: [] }
      : { game, models: [] };
  return { position, play: [], source: null, name: "" };
}

/** @param {string} name */
async function openExample(name) {
  const example = await callOrExplain("examples", { name });
  const read = example && (await callOrExplain("read", { scenario: example.text }));
  if (read) openRead(read, name, true);
}

export function startScreen() {
  return h(
    "main.start",
    null,
    h(
      "div.sheet",
      null,
      h("header.hero", null, h("h1", null, t("start.headline")), h("p", null, t("start.lead"))),
      recent(),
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

function recent() {
  if (!app.table) return null;
  const item = (/** @type {Table} */ table, /** @type {() => void} */ onclick, look = "") => {
    const { models, units, game: name } = table.position;
    const facts = t("start.facts", {
      game: t(`game.${name}`),
      pieces: (models ?? units ?? []).length,
      steps: table.play.length,
    });
    return h(
      "button.recent",
      { onclick, class: look },
      h("strong", null, titleOf(table)),
      h("small", null, facts),
    );
  };
  return h(
    "section.stack",
    null,
    h("h2.eyebrow", null, t("start.carry-on")),
    h(
      "div.recents",
      null,
      item(app.table, () => update({ screen: "table" }), "current"),
      app.earlier.map((table) =>
        item(table, () => openTable(table, table.play.length ? "referee" : "setup")),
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

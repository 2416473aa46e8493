// The first screen: carry on, a new table, a quick question, an example or a file.

import { lastGood } from "../engine/answers.js";
import { chooseFile } from "../keep/bytes.js";
import { openExample } from "../keep/files.js";
import { openBlank } from "../keep/shelf.js";
import { update } from "../state.js";
import { button, hint, row } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../words.js";
import { art } from "./art.js";
import { openImport } from "./import.js";
import { receive } from "./incoming.js";
import { openRules } from "./rules.js";
import { readiness, safekeeping, shelf } from "./shelf.js";

/** @param {State} state */
export const startScreen = (state) =>
  h(
    "main.start",
    null,
    h(
      "div.sheet",
      null,
      h(
        "header.hero",
        null,
        h("h1", null, t("start.headline")),
        h("p", null, t("start.lead")),
        readiness(state),
      ),
      shelf(state),
      h("div.games", null, game(state, "warmachine"), game(state, "bataille")),
      h(
        "footer.stack",
        null,
        row(
          button(t("open-file"), () => chooseFile((file) => receive(state, file)), {
            icon: "open",
          }),
          button(t("import"), () => openImport(state), { icon: "paste" }),
          button(t("rules"), () => openRules(state), { icon: "search" }),
        ),
        hint(t("start.drop")),
        safekeeping(state),
        hint(t("start.unofficial")),
      ),
    ),
  );

/** @param {State} state @param {GameName} name */
function game(state, name) {
  const answer = lastGood(state, "examples");
  const examples = (answer && "examples" in answer ? answer.examples : [])
    .filter((example) => example.game === name)
    .map((example) =>
      h(
        "button.item",
        {
          key: example.name,
          "data-example": example.name,
          onclick: () => openExample(state, example.name),
        },
        h("span.name", null, example.title),
        icon("forward"),
      ),
    );
  const quick = () => update(state, { screen: "quick", quick: { ...state.quick, game: name } });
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
        button(t(`start.quick.${name}`), quick, { class: "primary", icon: "quick" }),
        button(t(`start.new.${name}`), () => openBlank(state, name), { icon: "plus" }),
      ),
      // On a phone they are folded away, so that both games are on the first screen.
      h(
        "details.fold",
        { open: innerWidth > 720 },
        h(
          "summary",
          null,
          h("span", null, t("start.examples")),
          h("small", null, !examples.length && "…"),
        ),
        h("div.stack", null, h("div.items", null, examples)),
      ),
    ),
  );
}

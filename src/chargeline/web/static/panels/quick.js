// The quick form: statistics in, odds out, with no board. The engine says what its fields are.

import { want } from "../answers.js";
import { openScenario } from "../keep/files.js";
import { app, update } from "../state.js";
import { button, fold, hint, row, segments, thinking } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capital, t, vocabulary, worthText } from "../words.js";
import { notes, trouble } from "./faults.js";
import { comparison, headline, losses, outcomeChart, searchHarder } from "./odds.js";
import { controls, flags, labelOf } from "./quick-fields.js";
import { LAYOUT, partOf, placeOf } from "./quick-layout.js";
import { importedProfiles, profileChips, profileForm } from "./quick-profiles.js";

export function quickScreen() {
  const { game } = app.quick;
  /** @type {Json[] | undefined} */
  const fields = vocabulary(game)?.quick;
  const { attacker, defender } = flags();
  const profiles = attacker || defender ? { profiles: importedProfiles() } : null;
  const {
    answer: latest,
    request,
    fresh,
  } = want("quick", "quick", { game, ...flags(), profiles, effort: app.effort }, { slow: true });
  const answer = request.game === game ? latest : null;
  const games = Object.keys(LAYOUT).map(
    (name) => /** @type {[string, string]} */ ([name, t(`game.${name}`)]),
  );
  return h(
    "main.quick",
    null,
    h(
      "div.sheet",
      null,
      h(
        "div.stack",
        { key: game },
        segments(t("game"), game, games, (name) =>
          update({ quick: { ...app.quick, game: name }, effort: 1 }),
        ),
        fields ? Object.keys(LAYOUT[game].parts).map((part) => partForm(part, fields)) : thinking(),
      ),
      h(
        "section.answer.stack",
        { id: "answer", "aria-busy": !fresh, "aria-label": t("quick.answer") },
        !answer
          ? thinking()
          : answer.ok
            ? inFull(answer)
            : trouble({
                ...answer,
                errors: answer.errors?.map((/** @type {Json} */ fault) => ({
                  text: unflagged(fault.text),
                })),
              }),
      ),
    ),
    answer && inBrief(answer, fresh),
  );
}

/** @param {string} part @param {Json[]} all */
function partForm(part, all) {
  const { game } = app.quick;
  const first = LAYOUT[game].parts[part];
  const own = all.filter(
    (field) =>
      partOf(game, field.name) === part &&
      !["attacker", "defender", "profiles"].includes(field.name),
  );
  const rest = own.filter((field) => !first.includes(field.name));
  const used = rest
    .filter(({ name }) => flags()[name] !== undefined)
    .map(({ name }) => labelOf(name));
  return h(
    "section.part.stack",
    { "aria-label": t(`quick.${game}.${part}`) },
    h("header.chips", null, h("h2", null, t(`quick.${game}.${part}`)), profileChips(part)),
    controls(first.flatMap((name) => own.filter((field) => field.name === name))),
    h(
      "div.folds",
      null,
      fold(
        t(`quick.more.${part === "situation" ? part : game}`),
        [flags()[part], ...used].filter(Boolean).join(t("comma")),
        controls(rest.toSorted((a, b) => placeOf(a.name) - placeOf(b.name))),
        part !== "situation" && profileForm(part),
      ),
    ),
  );
}

/** The engine names a field by its flag, and the form by its label. @param {string} text */
const unflagged = (text) =>
  text.replace(/--([a-z][a-z-]*)/g, (_, name) =>
    t(name.startsWith("cavalry") ? "quick.cavalry-field" : "quick.field", { label: labelOf(name) }),
  );

/** @param {Json} answer */
function inFull(answer) {
  const { goal, courses, advice, outcomes, scenario } = answer;
  /** @type {string[]} */
  const [verdict, ...caveats] = advice.map((/** @type {Json} */ { text }) => unflagged(text));
  return [
    headline(answer),
    !answer.exact && searchHarder(),
    verdict && h("p.advice", null, verdict),
    courses.length > 0 && [
      h("h3.eyebrow", null, t(`quick.courses.${app.quick.game}`)),
      comparison(courses, goal, (course) => capital(course.label.text)),
    ],
    caveats.map((text) => h("p", null, text)),
    outcomes.length > 0 && [h("h3.eyebrow", null, t("odds.outcomes")), outcomeChart(outcomes)],
    losses(answer),
    notes(answer),
    row(button(t("quick.open"), () => openScenario({ scenario }, ""), { icon: "forward" })),
    hint(t("quick.hint")),
  ];
}

/** On a phone the answer stays in sight while the numbers change. @param {Json} answer @param {boolean} fresh */
function inBrief(answer, fresh) {
  const onclick = () => document.getElementById("answer")?.scrollIntoView({ behavior: "smooth" });
  const text = answer.ok
    ? (answer.advice[0]?.text ?? t(`worth.${answer.goal}`))
    : (answer.refusal ?? answer.errors[0]).text;
  return h(
    "button.brief",
    { onclick, "aria-busy": !fresh },
    answer.ok &&
      h("strong", null, worthText(answer, answer.goal), h("small", null, t(`goal.${answer.goal}`))),
    h("span", { "aria-live": "polite" }, unflagged(text)),
  );
}

// The quick form: statistics in, odds out, with no board.

import { chartQuestion } from "../bataille/chart.js";
import { latest, question } from "../engine/answers.js";
import { openScenario } from "../keep/files.js";
import { withValue } from "../paths.js";
import { update } from "../state.js";
import {
  button,
  chip,
  fold,
  folds,
  hint,
  hints,
  iconButton,
  row,
  segments,
  thinking,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { comparison, headline, losses, outcomeChart, searchLonger } from "../ui/odds.js";
import { trouble } from "../ui/trouble.js";
import { capital, joined, t, worthText } from "../words.js";
import { chartOf, controls, labelOf } from "./fields.js";
import { profileChips, profileForm, profileOf, savedAs } from "./profiles.js";
import { LAYOUT, attackers, flags, flagsOf, partOf, quickFields, setRun } from "./sheet.js";

/** @import { Part } from "./sheet.js" */

/** Behind "more", what a melee needs comes first, in one order for both sides. */
const LEADING = [
  "increments",
  "full",
  "melee",
  "fire",
  "square-fire",
  "morale",
  "movement",
  "lance",
  "leader",
  "leader-melee",
  "morale-level",
];
const NOT_CONTROLS = [
  "attacker",
  "defender",
  "profiles",
  "name",
  "then",
  "effect",
  "all-out",
  "charges-only",
];

/** @param {State} state @returns {Question[]} */
export function quickQuestions(state) {
  const { game, effort } = state.quick;
  if (!quickFields(state).length) return [];
  /** @type {Record<string, Profile | undefined>} */
  const profiles = {};
  /** A side's own copy of its profile goes with the others. @param {"attacker" | "defender"} side @param {Fields} given */
  function asked(side, given) {
    if (given[side]) profiles[String(given[side])] = profileOf(state, side, given);
    return withValue(given, [`${side}-profile`], undefined);
  }
  const run = attackers(state);
  const [first, ...then] = run.map((given, i) => ({
    ...asked("attacker", given),
    ...(run.length > 1 && { name: attackerName(state, given, i) }),
  }));
  const rest = asked("defender", flagsOf(state, "attacker", { others: true }));
  const request = {
    game,
    ...rest,
    ...first,
    ...(then.length && { then }),
    profiles: Object.keys(profiles).length ? { profiles } : null,
    effort,
  };
  return [
    question("quick", /** @type {Requests["quick"]} */ (request), game),
    game === "bataille" ? chartQuestion(chartOf(state)) : question("abilities", {}),
  ];
}

/** @param {State} state */
export function quickScreen(state) {
  const { game } = state.quick;
  const known = latest(state, "quick", game);
  const games = /** @type {GameName[]} */ (Object.keys(LAYOUT)).map(
    (name) => /** @type {[GameName, string]} */ ([name, t(`game.${name}`)]),
  );
  const parts = /** @type {Part[]} */ (Object.keys(LAYOUT[game].parts));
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
          update(state, { quick: { ...state.quick, game: name, effort: 1 } }),
        ),
        quickFields(state).length ? parts.map((part) => partForm(state, part)) : thinking(),
      ),
      h(
        "fieldset.answer.stack",
        {
          id: "answer",
          "aria-busy": !known?.fresh,
          disabled: !known?.fresh,
          "aria-label": t("quick.answer"),
        },
        !known
          ? thinking()
          : known.answer.ok
            ? inFull(state, known.answer)
            : faults(state, known.answer),
      ),
    ),
    known && inBrief(state, known.answer, known.fresh),
  );
}

/** @param {QuickField} field */
function placeOf({ name }) {
  const place = LEADING.indexOf(name.replace("cavalry-", ""));
  return place < 0 ? LEADING.length : place;
}

/** @param {State} state @param {Part} part */
function partForm(state, part) {
  const { game } = state.quick;
  const first = LAYOUT[game].parts[part];
  const own = quickFields(state).filter(
    ({ name }) =>
      partOf(state, name) === part &&
      !NOT_CONTROLS.includes(name) &&
      (name !== "best-order" || state.quick.run.length),
  );
  const rest = own
    .filter(({ name }) => !first.includes(name))
    .sort((a, b) => placeOf(a) - placeOf(b));
  const used = rest
    .filter(({ name }) => flags(state)[name] !== undefined)
    .map(({ name }) => labelOf(state, name));
  const profile = part !== "situation" && profileOf(state, part, flags(state));
  return h(
    "section.part.stack",
    { "aria-label": t(`quick.${game}.${part}`) },
    h(
      "header.chips",
      null,
      h("h2", null, t(`quick.${game}.${part}`)),
      part !== "situation" && profileChips(state, part),
    ),
    part === "attacker" && game === "warmachine" && runTabs(state),
    controls(
      state,
      first.flatMap((name) => own.filter((field) => field.name === name)),
    ),
    rest.length > 0 &&
      folds(
        fold(
          t(`quick.more.${part === "situation" ? part : game}`),
          joined([...(profile && profile.name ? [profile.name] : []), ...used]),
          controls(state, rest),
          part !== "situation" && profileForm(state, part),
        ),
      ),
  );
}

/** @param {State} state @param {Fields} given @param {number} index */
function attackerName(state, given, index) {
  const name = savedAs(state, "attacker", given)?.name ?? profileOf(state, "attacker", given)?.name;
  return `${index + 1}. ${name ?? t("quick.warmachine.attacker")}`;
}

/** The attackers of a run, one of them open for editing. @param {State} state */
function runTabs(state) {
  const [run, { editing }] = [attackers(state), state.quick];
  const tabs = run.map((given, i) =>
    chip(attackerName(state, given, i), i === editing, () => setRun(state, attackers(state), i), {
      key: i,
    }),
  );
  const remove = () =>
    setRun(state, attackers(state).toSpliced(editing, 1), Math.max(0, editing - 1));
  const add = () => setRun(state, [...attackers(state), flagsOf(state, "attacker")], run.length);
  return h(
    "div.chips.run-tabs",
    null,
    run.length > 1 && [tabs, iconButton("remove", t("quick.remove-attacker"), remove)],
    button(t("quick.add-attacker"), add, { class: "link", icon: "plus" }),
  );
}

/** The engine names a field by its flag, and the form by its label. @param {State} state @param {string} text */
const unflagged = (state, text) =>
  text.replace(/--([a-z][a-z-]*)/g, (_, name) =>
    t(name.startsWith("cavalry") ? "quick.cavalry-field" : "quick.field", {
      label: labelOf(state, name),
    }),
  );

/** @param {State} state @param {Failure} answer */
const faults = (state, answer) =>
  trouble(
    state,
    {
      ...answer,
      errors: answer.errors?.map((fault) => ({ ...fault, text: unflagged(state, fault.text) })),
    },
    () => null,
  );

/** @param {State} state @param {Answers["quick"]} answer */
function inFull(state, answer) {
  const { goal, courses, advice, outcomes, scenario } = answer;
  const [verdict, ...caveats] = advice.map(({ text }) => unflagged(state, text));
  return [
    headline(answer),
    !answer.exact &&
      searchLonger(state.quick.effort, (effort) =>
        update(state, { quick: { ...state.quick, effort } }),
      ),
    verdict && h("p.advice", null, verdict),
    courses.length > 0 && [
      h("h3.eyebrow", null, t(`quick.courses.${state.quick.game}`)),
      comparison(courses, goal, (course) => capital(course.label.text)),
    ],
    caveats.map((text) => h("p", null, text)),
    outcomes.length > 0 && [h("h3.eyebrow", null, t("odds.outcomes")), outcomeChart(outcomes)],
    losses(answer),
    hints(answer.notes),
    row(button(t("quick.open"), () => openScenario(state, { scenario }, ""), { icon: "forward" })),
    hint(t("quick.hint")),
  ];
}

/** On a phone the answer stays in sight while the numbers change. @param {State} state @param {Reply<"quick">} answer @param {boolean} fresh */
function inBrief(state, answer, fresh) {
  const onclick = () => document.getElementById("answer")?.scrollIntoView({ behavior: "smooth" });
  const text = answer.ok
    ? (answer.advice[0]?.text ?? t(`worth.${answer.goal}`))
    : ((answer.refusal ?? answer.errors?.[0])?.text ?? "");
  return h(
    "button.brief",
    { onclick, "aria-busy": !fresh },
    answer.ok &&
      h("strong", null, worthText(answer, answer.goal), h("small", null, t(`goal.${answer.goal}`))),
    h("span", { "aria-live": "polite" }, unflagged(state, text)),
  );
}

// What is best, and where am I safe?

import { fresh, latest } from "../engine/answers.js";
import { askAbout, gameOf, update } from "../state.js";
import { byName, enemiesOf, nameOf, namesOf, select, standing, subject } from "../table/pieces.js";
import { playOut } from "../table/record.js";
import {
  answered,
  button,
  chip,
  chips,
  fold,
  hint,
  hints,
  row,
  segments,
  stepList,
  thinking,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { searchLonger } from "../ui/odds.js";
import { t, worthText } from "../words.js";
import { goalPicker, piecePicker, searchTrouble } from "./pieces.js";

/** @param {State} state */
export function plansPanel(state) {
  const [{ search, chargesOnly }, game, piece] = [state.asking, gameOf(state), subject(state)];
  const searches = game.searches.map(
    (one) => /** @type {[Search, string]} */ ([one, t(`plans.${one}`)]),
  );
  const ready = piece || search === "phase";
  /** @param {Search} chosen */
  function ask(chosen) {
    if (chosen === "run" && piece)
      select(state, state.target ?? game.quarry?.(state, piece) ?? piece.id);
    askAbout(state, { search: chosen });
  }
  return [
    segments(t("plans.question"), search, searches, ask),
    search !== "phase" && piecePicker(state, t(`plans.piece.${search}`)),
    !ready && hint(t(`plans.hint.${search}`)),
    ready && search !== "threat" && goalPicker(state),
    piece && search === "run" && runners(state, piece),
    piece && search === "plan" && state.asking.leader && partners(state, piece),
    ready && findings(state),
    ready &&
      game.searches.includes("run") &&
      h(
        "div.chips",
        null,
        chip(t("plans.charges-only"), chargesOnly, (on) => askAbout(state, { chargesOnly: on })),
      ),
  ];
}

/** @param {State} state @param {Standing} target */
function runners(state, target) {
  const chosen = state.asking.runners;
  return fold(
    t("plans.runners"),
    namesOf(state, chosen) || t("plans.anyone"),
    chips(t("plans.runners"), chosen, byName(enemiesOf(state, target.side)), (ids) =>
      askAbout(state, { runners: ids }),
    ),
  );
}

/** The others in a led stack, who may be named for a joint charge. @param {State} state @param {Standing} charger */
function partners(state, charger) {
  const others = standing(state).filter(
    ({ id, list, side, at }) =>
      id !== charger.id && list === "units" && side === charger.side && at[0] === charger.at[0],
  );
  return (
    others.length > 0 &&
    row(
      hint(t("plans.partners")),
      chips(t("plans.partners"), state.asking.runners, byName(others), (ids) =>
        askAbout(state, { runners: ids }),
      ),
    )
  );
}

/** @param {State} state */
function findings(state) {
  const known = latest(state, "plan") ?? latest(state, "threat");
  if (!known) return thinking();
  const { answer } = known;
  const body = !answer.ok
    ? searchTrouble(state, answer)
    : "threats" in answer
      ? threats(state, answer)
      : plans(state, answer);
  return [!known.fresh && !state.tool && thinking(), answered(known.fresh, body)];
}

/** @param {State} state @param {number} index @param {string} title @param {string} figure @param {Told | null} why @param {Child[]} more The first stands above `why`. */
function card(state, index, title, figure, why, more) {
  const open = index === state.preview;
  return h(
    "li.card",
    { class: open && "open" },
    h(
      "button.card-head",
      { "aria-expanded": open, onclick: () => update(state, { preview: index }) },
      h("span.rank", null, index + 1),
      h("span.name", null, title),
      h("b", null, figure),
    ),
    open && h("div.stack", null, more[0]),
    why && h("p", null, why.text),
    open && h("div.stack", null, more.slice(1)),
  );
}

/** The steps of the open card, in words. @param {State} state */
function openSteps(state) {
  const tried = fresh(state, "trial");
  return tried?.ok && stepList(tried.labels);
}

/** @param {State} state */
const longer = (state) =>
  searchLonger(state.asking.effort, (effort) => askAbout(state, { effort }));

/** @param {State} state @param {Answers["plan"]} answer */
function plans(state, answer) {
  const game = gameOf(state);
  const cards = answer.plans.map((plan, i) => {
    const way = game.following(state, answer, i);
    const follow =
      way &&
      row(
        button(t("plans.play"), () => playOut(state, way.steps, way.intent), { class: "primary" }),
      );
    const whom = state.asking.search === "run" ? "" : ` → ${nameOf(state, plan.target)}`;
    const title = namesOf(state, plan.by) + whom;
    const summary = i === state.preview && game.planSummary(state, plan);
    return card(state, i, title, worthText(plan, answer.goal), summary ? null : plan.why, [
      follow,
      summary || openSteps(state),
    ]);
  });
  return [
    cards.length
      ? hint(
          `${t(`worth.${answer.goal}`)} · ${t(answer.proven ? "plans.proven" : "plans.unproven")}`,
        )
      : !answer.notes.length && hint(t("plans.none")),
    h("ul.cards", null, cards),
    hints(answer.notes),
    !answer.proven && longer(state),
  ];
}

/** A threat's number is the enemy's at his best. To play it out, the card leads to his own. @param {State} state @param {Answers["threat"]} answer */
function threats(state, answer) {
  const cards = answer.threats.map((threat, i) => {
    const { low, high } = threat;
    const asEnemy = () =>
      update(state, {
        tab: "plans",
        selected: threat.by,
        target: answer.for,
        preview: 0,
        asking: { ...state.asking, search: "plan" },
      });
    const more = [
      null,
      row(
        button(t("threat.as-enemy", { name: nameOf(state, threat.by) }), asEnemy, {
          class: "link",
        }),
      ),
    ];
    return card(
      state,
      i,
      nameOf(state, threat.by),
      low && high ? worthText({ low, high }, answer.goal) : "",
      threat.why,
      more,
    );
  });
  return [
    gameOf(state).threatSummary(state, answer),
    answer.threats.some(({ low }) => low) &&
      hint(t(`threat.worth.${answer.goal}`, { name: nameOf(state, answer.for) })),
    cards.length ? h("ul.cards.threats", null, cards) : hint(t("threat.none")),
    hints(answer.notes),
    answer.threats.some(({ low, high }) => low !== high) && longer(state),
  ];
}

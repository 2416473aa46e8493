// What the table's screen asks the engine, and the answers that the board and the panels share.

import { fresh, lastGood, latest, question, vocabulary } from "../engine/answers.js";
import { gameOf, holding } from "../state.js";
import { standing, subject } from "./pieces.js";
import { awaiting, lastCharge, moment, planInHand, sceneQuestion } from "./record.js";

// Every enemy in reach gets a short search first, and only the open card a full one.
const BRIEF_EFFORT = 0.2;

/** @param {State} state @returns {Question[]} */
export function tableQuestions(state) {
  const at = moment(state);
  const by = subject(state)?.id;
  const step = stepInHand(state);
  const route =
    state.tab === "plans"
      ? previewedSteps(state)
      : state.tab !== "referee"
        ? []
        : step
          ? [step]
          : (state.waiting?.steps ?? []);
  const option = state.tab !== "setup" && !state.tool && lanes(state)?.fresh && chosenOption(state);
  const disputed =
    option &&
    ((state.target && !option.reachable) || standing(state).some((one) => one["x-error"]));
  const intent = state.tab === "referee" && intentNow(state);
  return [
    sceneQuestion(state),
    ...gameOf(state).questions(state),
    ...lanesQuestion(state),
    ...cardQuestions(state),
    ...searchQuestion(state),
    ...(by && state.tab !== "plans" ? [question("piece", { ...at, by })] : []),
    ...(route.length ? [question("trial", { ...at, route, partly: !step })] : []),
    ...(disputed ? [question("proof", { ...at, by: option.by, target: option.target })] : []),
    ...(intent ? [adviceQuestion(state, intent, state.asking.effort, "")] : []),
  ];
}

/** @param {State} state */
export const goal = (state) =>
  state.asking.goal || (vocabulary(state, state.table.position.game)?.goals[0] ?? "");

/** Whose lanes or routes the board shows. @param {State} state */
function charger(state) {
  const wanted = state.tab === "can" || gameOf(state).showsLanes(state);
  const underWay = state.tab === "referee" && awaiting(state)?.purpose === "move";
  return wanted ? (underWay ? lastCharge(state)?.by[0] : subject(state)?.id) : undefined;
}

/** @param {State} state */
function lanesQuestion(state) {
  const [by, places] = [charger(state), Object.entries(holding(state, "held")?.places ?? {})];
  if (!by || places.length > 1) return [];
  const held = places.map(([id, at]) => ({ id, at: /** @type {string[]} */ (at) }))[0];
  return [question("lanes", { ...moment(state), by, held, target: held && state.target })];
}

/** The charger's options. They lag a little behind a drag, and are then not `fresh`. @param {State} state */
export function lanes(state) {
  const known = latest(state, "lanes");
  return known && known.request.by === charger(state) ? known : null;
}

/** Whether the lanes on show may be trusted: they are up to date, or are following a drag. @param {State} state */
export const lanesAreLive = (state) =>
  Boolean(
    lanes(state)?.fresh !== false || (holding(state, "held") && state.status.state === "ready"),
  );

/** Those that can be reached first, then the nearest. @param {State} state @returns {ChargeOption[]} */
export function options(state) {
  const [answer, game] = [lanes(state)?.answer, gameOf(state)];
  return (answer?.ok ? answer.options : []).toSorted(
    (a, b) => Number(b.reachable) - Number(a.reachable) || game.distance(a) - game.distance(b),
  );
}

/** The option that the board shows in full. @param {State} state */
export function chosenOption(state) {
  const target =
    (state.tab === "referee" && awaiting(state) && lastCharge(state)?.target) || state.target;
  return options(state).find((option) => (target ? option.target === target : option.reachable));
}

/** @param {State} state @param {string} by @param {string} target @returns {Intent} */
export const chargeIntent = (state, by, target) => ({
  by: [by],
  target,
  goal: goal(state),
  leader: state.asking.leader || null,
});

/** @param {State} state @param {Intent} intent @param {number} effort @param {string} about */
function adviceQuestion(state, intent, effort, about) {
  const { record, ...rest } = /** @type {Intent & {record?: string[]}} */ (intent);
  const asked = { ...rest, since: record?.length };
  return question(
    "advice",
    { ...moment(state), ...asked, waiting: state.waiting?.steps, effort },
    about,
  );
}

/** The odds on each enemy in reach, found one after another while nothing is being dragged. @param {State} state */
function cardQuestions(state) {
  if (state.tab !== "can" || holding(state, "held") || !lanes(state)?.fresh || !goal(state))
    return [];
  const chosen = chosenOption(state);
  const asked = [];
  for (const option of [chosen, ...options(state).filter((one) => one !== chosen)]) {
    if (!option?.reachable) continue;
    const intent = chargeIntent(state, option.by, option.target);
    asked.push(adviceQuestion(state, intent, BRIEF_EFFORT, option.target));
    const brief = fresh(state, "advice", option.target);
    if (!brief) break;
    if (option === chosen && brief.ok && !brief.odds?.exact)
      asked.push(adviceQuestion(state, intent, state.asking.effort, `${option.target} in full`));
  }
  return asked;
}

/** The number on one enemy's card, with the steps that it is the number of. @param {State} state @param {string} target */
export const cardAdvice = (state, target) =>
  fresh(state, "advice", `${target} in full`) ?? fresh(state, "advice", target);

/** What the referee's odds are about: the plan being followed, or else the charge under way. @param {State} state @returns {Intent | null} */
function intentNow(state) {
  const plan = planInHand(state);
  if (plan || !state.hints || !awaiting(state) || !goal(state)) return plan;
  return { by: [], target: state.target, goal: goal(state), leader: null };
}

/** @param {State} state */
function searchQuestion(state) {
  if (state.tab !== "plans" || !goal(state)) return [];
  const { search, effort, leader, runners, chargesOnly } = state.asking;
  const id = subject(state)?.id;
  const held = Object.entries(holding(state, "held")?.places ?? {});
  const asked = {
    ...moment(state),
    ...gameOf(state).supposing(state, held),
    effort: held.length ? BRIEF_EFFORT : effort,
    "charges-only": chargesOnly,
  };
  if (search === "phase") return [question("plan", { ...asked, goal: goal(state) })];
  if (!id) return [];
  if (search === "threat")
    return [...gameOf(state).threatQuestions(state, id), question("threat", { ...asked, for: id })];
  const led = leader ? { by: [id, ...runners], with: leader } : { by: id };
  const who = search === "run" ? { target: id, by: runners } : led;
  return [question("plan", { ...asked, ...who, goal: goal(state) })];
}

/** The first steps of the plan or the threat whose card is open. @param {State} state */
function previewedSteps(state) {
  const [plans, found] = [fresh(state, "plan"), fresh(state, "threat")];
  const plan = plans?.ok && plans.plans[state.preview];
  if (plan) return gameOf(state).following(state, plans, state.preview)?.steps ?? [];
  return (found?.ok && found.threats[state.preview]?.play) || [];
}

/** The latest threats to the selected piece. @param {State} state */
export function threats(state, about = "") {
  const found = lastGood(state, "threat", about);
  return found?.for === state.selected ? found : null;
}

/** The step that the player is tapping out, once it has a place to go. @param {State} state */
export function stepInHand(state) {
  const tool = holding(state, "path");
  return tool?.words.length ? [tool.offer.step, ...tool.words].join(" ") : null;
}

// The page's one state: how it starts, and how it changes. `types.d.ts` describes it.

const TOAST_MS = 7000;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** What belongs to one decision, and goes when a step is played or taken back. @returns {Decision} */
export const newDecision = () => ({
  tool: null,
  refused: null,
  proof: null,
  preview: 0,
  said: [],
  since: null,
});

/** All that belongs to one open table. @param {Table} table @returns {Session} */
export const newSession = (table) => ({
  ...newDecision(),
  table,
  past: [],
  future: [],
  stroke: null,
  shown: table.play.length,
  tab: table.play.length ? "referee" : "setup",
  view: {
    x: 0,
    y: 0,
    scale: 20,
    width: 0,
    height: 0,
    framed: false,
    touched: false,
    zoomed: false,
    seen: "",
  },
  selected: null,
  lastSelected: null,
  target: null,
  side: "",
  asking: { search: "plan", goal: "", effort: 1, leader: "", runners: [], chargesOnly: false },
  hints: false,
  together: false,
  resting: [],
  plan: null,
  waiting: null,
  dice: [],
  note: "",
  draft: null,
  playing: false,
  pages: 1,
  decisions: 0,
});

/** @param {Position} position @returns {Table} */
export const newTable = (position) => ({
  id: newId(),
  used: Date.now(),
  position,
  play: [],
  source: null,
  name: "",
});

/** @param {State["games"]} games @param {State["engine"]} engine @param {() => void} changed @returns {State} */
export const newState = (games, engine, changed) => ({
  ...newSession(newTable(games.warmachine.blank)),
  games,
  engine,
  changed,
  screen: "start",
  lang: "en",
  theme: null,
  tall: false,
  status: { state: "ready", share: 1 },
  offline: null,
  persistent: false,
  answers: new Map(),
  queue: Promise.resolve(),
  tables: [],
  saved: [],
  images: {},
  unsaved: false,
  quick: { game: "warmachine", flags: {}, run: [], editing: 0, effort: 1 },
  importing: null,
  ability: null,
  openRule: null,
  searching: null,
  dialog: null,
  toast: null,
});

/** @param {State} state @param {Partial<State>} [changes] */
export function update(state, changes) {
  Object.assign(state, changes);
  state.changed();
}

/** The board adapter of the open table's game. @param {State} state */
export const gameOf = (state) => state.games[state.table.position.game];

/** The tool in hand, if it is of this kind. @template {Tool["kind"]} K @param {State} state @param {K} kind */
export const holding = ({ tool }, kind) =>
  tool?.kind === kind ? /** @type {Extract<Tool, {kind: K}>} */ (tool) : null;

/** Change what the searches are asked. @param {State} state @param {Partial<Asking>} changes */
export const askAbout = (state, changes) =>
  update(state, { asking: { ...state.asking, effort: 1, ...changes }, preview: 0 });

/** @param {State} state @param {string} text @param {() => unknown} [undo] */
export function toast(state, text, undo) {
  const shown = { text, undo };
  setTimeout(() => state.toast === shown && update(state, { toast: null }), TOAST_MS);
  update(state, { toast: shown });
}

/**
 * Run `job` after those before it, so that changes which wait for the engine keep their order.
 * @template T @param {State} state @param {() => Promise<T>} job
 */
export function inOrder(state, job) {
  const done = state.queue.then(job);
  state.queue = done.catch(reportError);
  return done;
}

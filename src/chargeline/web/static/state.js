// Everything that the page shows. Change it with `update`, and the next frame draws it.

/** What lasts only while one tool or one decision is in hand. */
export const atRest = () => ({
  /** @type {{name: string, kind?: string, points?: Point[]} | null} */
  tool: null,
  /** A piece in the hand, with its `at` as a file spells it. @type {{id: string, at: any} | null} */
  held: null,
  /** The charge move being lined up. @type {{heading: number, inches: number, snap?: number} | null} */
  aim: null,
  /** Hexes tapped for a retreat or a pursuit. @type {string[]} */
  path: [],
  /** Dice entered so far. @type {number[]} */
  dice: [],
  /** The refusal or the faults of the last step tried. @type {Json | null} */
  refused: null,
  /** The index of the plan laid over the board. */
  preview: 0,
});

export const app = {
  /** @type {"start" | "table" | "quick"} */
  screen: "start",
  lang: "en",
  /** @type {"light" | "dark" | null} */
  theme: null,
  engine: { state: "loading", share: 0 },
  /** @type {Table | null} */
  table: null,
  /** The other tables that this browser keeps, latest first. @type {Table[]} */
  others: [],
  /** How many steps of the record the board shows. */
  shown: 0,
  /** @type {"setup" | "can" | "referee" | "plans"} */
  tab: "setup",
  /** @type {string | null} */
  selected: null,
  /** @type {string | null} */
  target: null,
  /** The side that new pieces join. */
  side: "",
  goal: "",
  effort: 1,
  leader: "",
  /** @type {"plan" | "run" | "threat"} */
  search: "plan",
  /** The models picked for a run at one target; none means any. @type {string[]} */
  runners: [],
  hints: false,
  /** Whether the field for any other step is open. */
  typing: false,
  /** The rest of a route, kept while the other side answers. @type {string[]} */
  script: [],
  /** The later charges of a run, each with its `by` and `play`. @type {Json[]} */
  legs: [],
  /** The ruling whose rule is open. @type {string | null} */
  openRule: null,
  /** @type {Underlay | null} */
  underlay: null,
  quick: {
    game: "warmachine",
    /** Each game's flags. @type {Record<string, Json>} */
    flags: {},
    /** @type {{game: string, part: string, name: string, flags: Json}[]} */
    saved: [],
  },
  /** @type {(() => VNode) | null} */
  dialog: null,
  toast: "",
  unsaved: false,
  ...atRest(),
};

let draw = () => {};
let due = false;

/** @param {Partial<typeof app>} [changes] */
export function update(changes) {
  Object.assign(app, changes);
  if (due) return;
  due = true;
  requestAnimationFrame(() => {
    due = false;
    draw();
  });
}

/** @param {() => void} callback Called at most once a frame. */
export function onUpdate(callback) {
  draw = callback;
}

let fading = 0;

/** @param {string} text */
export function toast(text) {
  clearTimeout(fading);
  fading = setTimeout(() => update({ toast: "" }), 5000);
  update({ toast: text });
}

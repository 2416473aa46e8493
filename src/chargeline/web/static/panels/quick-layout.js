// Where each quick field goes on the form, and what the form starts with.

/**
 * `parts` lists the fields that are always in sight; every other is behind "more".
 * @type {Record<string, {start: Json, parts: Record<string, string[]>, belongs: Record<string, RegExp>}>}
 */
export const LAYOUT = {
  warmachine: {
    start: { mat: 7, pow: [17], focus: 2, def: 13, arm: 18, boxes: 16 },
    parts: {
      attacker: ["mat", "focus", "unit", "pow"],
      defender: ["def", "arm", "boxes", "defender-focus"],
      situation: ["goal", "no-charge", "cover"],
    },
    belongs: {
      situation: /^(goal|no-charge|cover|knocked-down|stationary)$/,
      defender:
        /^(def|arm|boxes|grid|defender.*|tough|steady|unyielding|shield.*|set-defense|incorporeal|buckler)$/,
      attacker: /./,
    },
  },
  bataille: {
    start: {
      chart: "austerlitz",
      nation: "russian",
      formation: "column",
      morale: 31,
      distance: 4,
      cavalry: "light",
    },
    parts: {
      attacker: ["distance", "cavalry"],
      defender: ["chart", "nation", "formation", "morale"],
      situation: ["from"],
    },
    belongs: {
      situation: /^(from|across|ridden|goal)$/,
      attacker: /^(cavalry.*|distance|lancers|attacker)$/,
      defender: /./,
    },
  },
};

/** Behind "more", what a melee needs comes first, in one order for both sides. */
const LEADING =
  "increments full melee fire square-fire morale movement lance leader leader-melee morale-level".split(
    " ",
  );

/** @param {string} name */
export function placeOf(name) {
  const place = LEADING.indexOf(name.replace("cavalry-", ""));
  return place < 0 ? LEADING.length : place;
}

/** Shown with one side, but no part of its saved profile. */
export const PASSING = ["distance", "chart"];

/** @param {string} game @param {string} name */
export const partOf = (game, name) =>
  Object.entries(LAYOUT[game].belongs).find(([, names]) => names.test(name))?.[0];

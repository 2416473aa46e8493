// Kinds of ground. Each has a pattern as well as a colour.

import { h, remember } from "../ui/dom.js";

/** One tile of each pattern, 20 across. @type {Record<string, string>} */
const PATTERNS = {
  forest: "M2 9 5 3l3 6ZM5 9v2M12 18l3-6 3 6ZM15 18v2",
  woods: "M2 9 5 3l3 6ZM5 9v2M12 18l3-6 3 6ZM15 18v2",
  rough: "M3 8 2 5M5 8V4M7 8l1-3M13 18l-1-3M15 18v-4M17 18l1-3",
  marsh: "M1 8h8M5 8V4M3 8 2 5M7 8l1-3M11 18h8M15 18v-4",
  rubble: "M3 4h3l1 3H3ZM13 13l3-1 1 3-3 1ZM14 4h1M5 15h1",
  water: "M0 5q2.5-3 5 0t5 0M10 15q2.5-3 5 0t5 0",
  cloud: "M3 7a2.5 2.5 0 1 1 5 0M13 17a2.5 2.5 0 1 1 5 0",
  hill: "M1 8q4-6 8 0M11 18q4-6 8 0",
  vineyard: "M5 2v6M3 4h4M15 12v6M13 14h4",
  obstacle: "M0 0v20M10 0v20",
  obstruction: "M0 20 20 0M0 10 10 0M10 20 20 10",
  impassable: "M0 20 20 0M0 0l20 20",
  danger: "M0 20 20 0M0 10 10 0M10 20 20 10",
  village: "M2 10V6l3-3 3 3v4ZM12 19v-4l3-3 3 3v4Z",
};

export const patterns = remember((/** @type {number} */ tile) =>
  h(
    "defs",
    null,
    Object.entries(PATTERNS).map(([kind, d]) =>
      h(
        "pattern",
        {
          id: `pattern-${kind}`,
          width: tile,
          height: tile,
          viewBox: "0 0 20 20",
          patternUnits: "userSpaceOnUse",
        },
        h("path.motif", { d, class: kind }),
      ),
    ),
  ),
);

/** An area of one kind of ground. @param {string} kind @param {string} d @param {Props} [props] */
export const ground = (kind, d, props = {}) =>
  h(
    "g.ground",
    { class: kind, ...props },
    h("path.area", { d }),
    Object.hasOwn(PATTERNS, kind) && h("path", { d, fill: `url(#pattern-${kind})` }),
  );

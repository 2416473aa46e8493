import { h } from "./dom.js";

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7",
  setup: "m4 20 1-4L16 5l3 3L8 19ZM14 7l3 3",
  can: "M5 19 11 4a16 16 0 0 1 9 9ZM5 19l8-8",
  referee:
    "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  plans: "M5 20v-7M12 20V4M19 20V9",
  quick: "M13 3 5 14h6l-1 7 8-11h-6Z",
  open: "M3 19V5h6l2 3h10v11Z",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  import: "M12 16V5M7 9l5-5 5 5M5 20h14",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  picture: "M4 5h16v14H4ZM4 16l5-5 4 4 2-2 5 5M15 9h.1",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  remove: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  left: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  right: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  theme: "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10Z",
  check: "m5 13 4 4L19 7",
  warn: "M12 4 2.5 20h19ZM12 10v4M12 17h.1",
  keys: "M3 7h18v11H3ZM7 11h.1M12 11h.1M17 11h.1M8 15h8",
  expand: "m8 9 4-4 4 4M8 15l4 4 4-4",
  paste: "M9 4h6v3H9ZM7 6H5v15h14V6h-2",
  search: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 15l5 5",
  players:
    "M5 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 19a6 6 0 0 1 12 0M15 5a3 3 0 0 1 0 6M17 14a6 6 0 0 1 5 5",
  arrow: "M12 20V5M6 11l6-6 6 6",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name, degrees = 0) {
  const transform = degrees ? `rotate(${degrees} 12 12)` : null;
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name], transform }),
  );
}

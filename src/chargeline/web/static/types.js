// Types shared by every module. Only the type checker reads this file.

/** @typedef {Record<string, any>} Json An object of a scenario or an answer, with the file's keys. */
/** @typedef {[number, number]} Point In the board's own units, with y downward. */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @typedef {object} Contents What a file or a link holds.
 * @property {Json} position A scenario without its record.
 * @property {string[]} play
 * @property {string | null} source The opened file's text, until the position is edited.
 * @property {string[]} [comments] That text's comments, from then on.
 * @property {string} name
 */

/**
 * @typedef {object} Shelved
 * @property {string} id
 * @property {number} used When it was last opened or changed.
 * @property {boolean} worked Whether the player has changed it. If so, only they delete it.
 */

/** @typedef {Contents & Shelved} Table It is replaced, never changed. */

/**
 * @typedef {object} Underlay A picture under the board.
 * @property {string} url
 * @property {number} width
 * @property {number} height
 * @property {Point} at Where its top left corner lies.
 * @property {number} scale
 * @property {number} angle In radians.
 * @property {number} opacity
 */

/**
 * @typedef {object} Gesture What one press on the board does. With no `move`, a drag pans.
 * @property {(point: Point) => void} [tap]
 * @property {(point: Point) => void} [move]
 * @property {(point: Point) => void} [drop]
 * @property {() => void} [cancel]
 */

/**
 * @typedef {object} VNode
 * @property {string} selector A tag and its classes, or "" for text.
 * @property {Json} props
 * @property {VNode[]} children
 * @property {string} [text]
 * @property {any} [node]
 */
/** @typedef {VNode | string | number | false | null | undefined | any[]} Child */

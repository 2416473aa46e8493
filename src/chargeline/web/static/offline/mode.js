// `chargeline site` writes this file with true.
/** @type {boolean} */
export const OFFLINE = false;

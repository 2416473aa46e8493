// A link that holds the whole table, after the `#`, so that no server sees it.

import { fromBase64, toBase64 } from "./bytes.js";

// Version 1: the scenario as JSON, deflated, in URL-safe base64.
const MARK = "#v1=";
const MOST_BYTES = 4 << 20;

/** @param {Table} table */
export async function shareLink({ position, play }) {
  const packed = new Blob([JSON.stringify({ ...position, play })])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const text = await toBase64(await new Response(packed).blob());
  return (
    location.href.split(/[?#]/)[0] +
    MARK +
    text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")
  );
}

/** @param {string} text */
async function unpack(text) {
  const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_BYTES) throw new RangeError("too large");
    parts.push(part.value);
  }
  return JSON.parse(await new Blob(parts).text());
}

/** The `#…` of a pasted link, wherever the page that made it was. @param {string} text */
export const hashIn = (text) => /^\s*https?:\S*(#v\d+=\S*)\s*$/.exec(text)?.[1];

/** The scenario that a link holds, or null if it cannot be read. @param {string} hash @returns {Promise<Fields | null>} */
export const scenarioIn = async (hash) =>
  hash.startsWith(MARK) ? unpack(hash.slice(MARK.length)).catch(() => null) : null;

/** @param {string} hash */
export const isNewer = (hash) => /^#v([2-9]|\d\d+)=/.test(hash);

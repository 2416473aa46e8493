// A link that holds the whole table, after the `#`, so that no server sees it.

import { toast } from "../state.js";
import { table } from "../table/history.js";
import { t } from "../words.js";
import { fromBase64, toBase64 } from "./bytes.js";
import { openScenario } from "./files.js";

// Version 1: the scenario as JSON, deflated, in URL-safe base64.
const MARK = "#v1=";
const MOST_BYTES = 4 << 20;

export async function shareLink() {
  const { position, play } = table();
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

/** False if it is worth trying again. @param {string} hash */
export async function openHash(hash) {
  const scenario = hash.startsWith(MARK)
    ? await unpack(hash.slice(MARK.length)).catch(() => null)
    : null;
  if (scenario) return openScenario({ scenario }, "");
  toast(t(/^#v([2-9]|\d\d+)=/.test(hash) ? "link.newer" : "link.broken"));
  return true;
}

export async function openLink() {
  // Once it is open it is autosaved, and a reload must not go back to what the link held.
  if (location.hash && (await openHash(location.hash)))
    history.replaceState(null, "", location.pathname + location.search);
}

// Whatever is dropped or pasted on the page: a scenario, a link, a picture, or something to import.

import { call } from "../answers.js";
import { openImport } from "../panels/import.js";
import { showTrouble } from "../panels/faults.js";
import { layPicture } from "../panels/picture-form.js";
import { app } from "../state.js";
import { toBase64 } from "./bytes.js";
import { openRead } from "./files.js";
import { hashIn, openHash } from "./link.js";

export function listenForDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}

/** @param {Event} event @param {DataTransfer | null} data */
function take(event, data) {
  const typing = /** @type {Element} */ (event.target).matches?.("input, textarea");
  const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
  // Copied cells come with a picture of themselves, and a copied file with its name.
  const whole = file && !/[\t\n]/.test(text) ? file : undefined;
  if (whole ? typing && event.type === "paste" : typing || !text.trim()) return;
  event.preventDefault();
  const hash = !whole && hashIn(text);
  if (hash) openHash(hash);
  else if (whole?.type.startsWith("image/") && app.screen === "table") layPicture(whole);
  else receive(whole ?? text);
}

/** @param {File | string} content */
async function receive(content) {
  const pasted = typeof content === "string";
  const [name, text] = pasted
    ? ["", content]
    : [content.name, await content.slice(0, 1 << 20).text()];
  const what = guess(name, text);
  if (what && what !== "scenario") return openImport(what, content);
  const answer = await call(
    "read",
    pasted ? { scenario: content } : { base64: await toBase64(content) },
  );
  if (answer.ok) openRead(answer, name);
  else if (what || /\.ya?ml$/i.test(name)) showTrouble(answer);
  else openImport(/^\s*[[{]/.test(text) ? "profiles" : "list", content);
}

/** Only a first guess: the import dialog shows it, and the player can change it. @param {string} name @param {string} text */
function guess(name, text) {
  const hasKey = (/** @type {string} */ keys) =>
    new RegExp(`(^|[{,])\\s*"?(${keys})"?\\s*:`, "im").test(text);
  if (/\.(csv|tsv|xlsx)$/i.test(name)) return "units";
  if (hasKey("game") && hasKey("models|units|terrain|map|table")) return "scenario";
  if (hasKey("profiles")) return "profiles";
  if (hasKey("extends|charge-mp") || (hasKey("square|recall") && hasKey("rows"))) return "chart";
  return /\S\t.*\t|^[^{[\n]*,.*,.*,/.test(text.trim()) && !hasKey("game") ? "units" : undefined;
}

import { newId, update } from "../state.js";
import { t } from "../words.js";
import { iconButton } from "./controls.js";
import { finishTyping, h } from "./dom.js";

/** @param {State} state */
export function closeDialog(state) {
  finishTyping();
  // Closed, and not just removed, it hands the keyboard back to whatever opened it.
  document.querySelector("dialog")?.close();
  update(state, { dialog: null });
}

/** @param {State} state @param {string} title @param {() => Child} body Called on every frame. @param {Pick<Dialog, "wide" | "questions">} [more] */
export const openDialog = (state, title, body, more) =>
  update(state, { dialog: { key: newId(), title, body, ...more } });

/** @param {State} state @param {Dialog} dialog */
export function dialogView(state, dialog) {
  const close = () => closeDialog(state);
  return h(
    "dialog",
    {
      key: dialog.key,
      class: dialog.wide && "wide",
      "aria-label": dialog.title,
      mounted: (node) => /** @type {HTMLDialogElement} */ (node).showModal(),
      oncancel: finishTyping,
      onclose: () => state.dialog === dialog && update(state, { dialog: null }),
      onpointerdown: (/** @type {Event} */ event) => {
        if (event.target === event.currentTarget) close();
      },
    },
    h("header", null, h("h2", null, dialog.title), iconButton("close", t("close"), close)),
    h("div.stack", null, dialog.body()),
  );
}

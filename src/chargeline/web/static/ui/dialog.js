import { app, update } from "../state.js";
import { t } from "../words.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";

export function closeDialog() {
  // Closed, and not just removed, it hands the keyboard back to whatever opened it.
  document.querySelector("dialog")?.close();
  update({ dialog: null });
}

/** @param {() => string} title @param {() => Child} body Called on every frame. */
export function openDialog(title, body, { wide = false } = {}) {
  const key = Math.random();
  /** @type {() => VNode} */
  const view = () =>
    h(
      "dialog",
      {
        key,
        class: wide && "wide",
        "aria-label": title(),
        mounted: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
        onclose: () => app.dialog === view && update({ dialog: null }),
        onpointerdown: (/** @type {Event} */ event) => {
          if (event.target === event.currentTarget) closeDialog();
        },
      },
      h("header", null, h("h2", null, title()), iconButton("close", t("close"), closeDialog)),
      h("div.stack", null, body()),
    );
  update({ dialog: view });
}

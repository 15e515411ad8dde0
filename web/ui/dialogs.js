// What all dialogs share. The browser gives them the focus, and gives it back.

import { byId } from "./dom.js";
import { rescueFocus, written } from "./messages.js";

/** @import { Said } from "./messages.js" */

export function wireDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    // Only a press that began on the backdrop closes: not the tail of the tap that opened it.
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      pressedOutside = target === dialog;
    });
    dialog.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[data-yes]")) dialog.close("yes");
      const closes = target instanceof Element && target.closest("[data-close]");
      if (closes || (target === dialog && pressedOutside && dialog.id !== "result")) dialog.close();
    });
    dialog.addEventListener("close", () => {
      const lost = document.activeElement === document.body;
      if (!document.querySelector("dialog[open]")) rescueFocus(lost ? document.body : dialog);
    });
  }
  for (const button of document.querySelectorAll("[data-open]")) {
    button.addEventListener("click", () => openDialog(button.getAttribute("data-open") ?? ""));
  }
}

/**
 * Opens a dialog in place of any other. It hears an "opening" event first.
 * @param {string} id
 */
export function openDialog(id) {
  const dialog = byId(id, HTMLDialogElement);
  closeDialogs();
  dialog.dispatchEvent(new Event("opening"));
  reportIn(id, []);
  dialog.returnValue = "";
  dialog.showModal();
  return dialog;
}

/**
 * Says something inside a dialog, behind which the table's messages cannot be seen or heard.
 * @param {string} id
 * @param {Said} said
 */
export function reportIn(id, said) {
  byId(id)
    .querySelector(".report")
    ?.replaceChildren(...written(said));
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks the question of a dialog, and resolves to whether its `data-yes` button was pressed.
 * @param {string} id
 * @returns {Promise<boolean>}
 */
export function confirmed(id) {
  const dialog = openDialog(id);
  return new Promise((resolve) => {
    const listening = new AbortController();
    const answer = () => {
      // The close event of an earlier question may come after this one has opened.
      if (dialog.open) return;
      listening.abort();
      resolve(dialog.returnValue === "yes");
    };
    dialog.addEventListener("close", answer, { signal: listening.signal });
  });
}

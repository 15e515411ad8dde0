// What all dialogs share. The browser gives them the focus, and gives it back.

import { enterPanelEntry, leavePanelEntry, onBack } from "./back-button.js";
import { byId } from "./dom.js";
import { dropEchoes, lastPress } from "./echoes.js";
import { rescueFocus, written } from "./messages.js";

/** @import { Said } from "./messages.js" */

export function wireDialogs() {
  dropEchoes();
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element)) return;
      // Only a press that began on the backdrop closes: not the tail of the tap that opened it.
      const isOutside = target === dialog && lastPress?.event.target === dialog;
      if (target.closest("[data-yes]")) dialog.close("yes");
      const stays = dialog.hasAttribute("data-stays");
      if (target.closest("[data-close]") || (isOutside && !stays)) dialog.close();
    });
    dialog.addEventListener("close", () => {
      const lost = document.activeElement === document.body;
      if (document.querySelector("dialog[open]")) return;
      delete document.body.dataset.panel;
      rescueFocus(lost ? document.body : dialog);
      leavePanelEntry();
    });
  }
  onBack(closeDialogs);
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
  document.body.dataset.panel = id;
  enterPanelEntry();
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

/** Has whatever is open show its contents afresh. */
export function refreshDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    reportIn(dialog.id, []);
    dialog.dispatchEvent(new Event("stale"));
  }
}

/** Returns whether one was open. */
export function closeDialogs() {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  for (const dialog of open) dialog.close();
  return open.length > 0;
}

/**
 * Runs at once, or when the player has closed the panels that they opened.
 * @param {() => void} run
 */
export function afterPanels(run) {
  const panel = document.querySelector("dialog[open]:not(#result, #review)");
  if (panel) panel.addEventListener("close", () => afterPanels(run), { once: true });
  else run();
}

/**
 * Asks the question of a dialog, and resolves to whether its `data-yes` button was pressed.
 * @param {string} id
 * @returns {Promise<boolean>}
 */
export function confirmed(id) {
  const dialog = openDialog(id);
  return new Promise((resolve) => {
    // The close event of an earlier question may come after this one has opened.
    dialog.onclose = () => dialog.open || resolve(dialog.returnValue === "yes");
  });
}

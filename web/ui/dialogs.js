// What all dialogs share. The browser gives them the focus, and gives it back.

import { enterPanelEntry, onBack } from "./back-button.js";
import { byId } from "./dom.js";
import { rescueFocus, written } from "./messages.js";

/** @import { Said } from "./messages.js" */

const DOUBLE_TAP_MS = 500;
const SAME_SPOT_PX = 30;

export function wireDialogs() {
  /** @type {{event: PointerEvent, dialog: Element | null}[]} this press, and the one before */
  let presses = [];
  addEventListener(
    "pointerdown",
    (event) => {
      presses = [{ event, dialog: document.querySelector("dialog[open]") }, ...presses.slice(0, 1)];
    },
    true,
  );
  /** Whether the press before this one was in the same spot, and opened the dialog. */
  const isEcho = () => {
    const [{ event, dialog }, before] = presses;
    if (!before || before.dialog === dialog) return false;
    const apart = Math.hypot(event.x - before.event.x, event.y - before.event.y);
    return apart < SAME_SPOT_PX && event.timeStamp - before.event.timeStamp < DOUBLE_TAP_MS;
  };
  for (const dialog of document.querySelectorAll("dialog")) {
    const dropEcho = (/** @type {MouseEvent} */ event) => {
      const isSecond = event.detail > (event.target === dialog ? 0 : 1);
      if (!(isSecond && presses.length && isEcho())) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    dialog.addEventListener("click", dropEcho, true);
    dialog.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element)) return;
      // Only a press that began on the backdrop closes: not the tail of the tap that opened it.
      const isOutside = target === dialog && presses[0]?.event.target === dialog;
      if (target.closest("[data-yes]")) dialog.close("yes");
      const stays = dialog.hasAttribute("data-stays");
      if (target.closest("[data-close]") || (isOutside && !stays)) dialog.close();
    });
    dialog.addEventListener("close", () => {
      const lost = document.activeElement === document.body;
      if (!document.querySelector("dialog[open]")) rescueFocus(lost ? document.body : dialog);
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
  const panel = document.querySelector("dialog[open]:not(#result, #replace, #review)");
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

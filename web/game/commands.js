// Joins buttons and keys to the page's actions.

import { speak } from "../ui/messages.js";

/** @import { App } from "./app.js" */

/** @typedef {Record<string, () => void>} Actions */

/** @type {Record<string, string>} */
const WITH_CONTROL = { z: "undo", "shift+z": "redo", y: "redo" };
/** @type {Record<string, string>} */
const PLAIN = {
  a: "sweep",
  e: "finish",
  p: "playHint",
  u: "undo",
  r: "redo",
  h: "hint",
  c: "coach",
  n: "new",
  l: "repeat",
  "?": "help",
};

/**
 * @param {App} app
 * @param {Actions} tableKeys by key
 */
export function wireCommands({ actions, autoplay, board, controller, settings }, tableKeys) {
  /** @param {"undo" | "undo_ending" | "redo" | "sweep"} op */
  const step = (op) => () => {
    board.putBack();
    controller.send(op, {});
  };
  Object.assign(actions, {
    undo: step("undo"),
    undoEnding: step("undo_ending"),
    redo: step("redo"),
    sweep: step("sweep"),
    restart: () => controller.send("restart", {}),
    finish: () => autoplay.finish(),
    stop: () => autoplay.stop(),
    repeat: () => speak(),
  });
  for (const button of document.querySelectorAll("[data-action]")) {
    button.addEventListener("click", (event) => {
      // Finish and Stop take each other's place, so a double click would press both.
      if (button.matches(".floating") && event instanceof MouseEvent && event.detail > 1) return;
      button.closest("dialog")?.close();
      controller.inTurn(actions[button.getAttribute("data-action") ?? ""]);
    });
  }
  addEventListener("keydown", (event) => {
    const dialog = document.querySelector("dialog[open]");
    if (event.altKey || (dialog && dialog.id !== "result")) return;
    const key = shortcutOf(event);
    let run;
    if (event.ctrlKey || event.metaKey) {
      const name = actionNameOf(event);
      run = actions[dialog && name === "undo" ? "undoEnding" : name];
    } else if (dialog) {
      run = key === "n" && settings.all.plainKeys && !dialog.matches(".deaf") && actions.new;
    } else if (key === "escape" || settings.all.plainKeys) {
      run = tableKeys[key] ?? actions[actionNameOf(event)];
    }
    if (!run) return;
    event.preventDefault();
    (key in tableKeys && !event.ctrlKey && !event.metaKey ? board : controller).inTurn(run);
  });
}

/** @param {KeyboardEvent} event */
export function actionNameOf(event) {
  const key = shortcutOf(event);
  if (!event.ctrlKey && !event.metaKey) return PLAIN[key];
  return WITH_CONTROL[event.shiftKey ? `shift+${key}` : key];
}

/**
 * The letter on the key; but its position, on a layout that has no Latin letters.
 * @param {KeyboardEvent} event
 */
export function shortcutOf({ key, code }) {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  if (/^[؟？]$/.test(key)) return "?";
  // On AZERTY the digits need Shift.
  if (digit && key !== "?") return digit;
  // Where others have W, Hebrew has an apostrophe.
  const isForeign = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key) || (key === "'" && letter === "W");
  return (letter && isForeign ? letter : key).toLowerCase();
}

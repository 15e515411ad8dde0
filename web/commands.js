// Joins buttons and keys to the page's actions.

/** @typedef {Record<string, () => void>} Actions */

/** @type {Record<string, string>} */
const WITH_CONTROL = { z: "undo", "shift+z": "redo", y: "redo" };
/** @type {Record<string, string>} */
const PLAIN = { u: "undo", r: "redo", h: "hint", c: "coach", n: "new", l: "repeat", "?": "help" };

/**
 * @param {Actions} actions by the `data-action` of their buttons
 * @param {Actions} tableKeys by key
 * @param {object} options
 * @param {() => boolean} options.plainKeysAreOn
 * @param {(run: () => void) => void} options.inTurn keeps them in order with input on the table
 */
export function wireCommands(actions, tableKeys, { plainKeysAreOn, inTurn }) {
  for (const button of document.querySelectorAll("[data-action]")) {
    button.addEventListener("click", (event) => {
      // Finish and Stop take each other's place, so a double click would press both.
      if (button.matches(".floating") && event instanceof MouseEvent && event.detail > 1) return;
      button.closest("dialog")?.close();
      inTurn(actions[button.getAttribute("data-action") ?? ""]);
    });
  }
  addEventListener("keydown", (event) => {
    const dialog = document.querySelector("dialog[open]");
    if (event.altKey || (dialog && dialog.id !== "result")) return;
    // On an AZERTY keyboard the digits need Shift, so they go by position.
    const digit = event.key === "?" ? undefined : /^Digit(\d)$/.exec(event.code)?.[1];
    const key = digit ?? event.key.toLowerCase();
    let run;
    if (event.ctrlKey || event.metaKey) {
      run = actions[WITH_CONTROL[event.shiftKey ? `shift+${key}` : key]];
    } else if (!dialog && (key === "escape" || plainKeysAreOn())) {
      run = tableKeys[key] ?? actions[PLAIN[key]];
    }
    if (!run) return;
    event.preventDefault();
    inTurn(run);
  });
}

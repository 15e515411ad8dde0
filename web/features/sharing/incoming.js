// Deals that come in by number, paste, file or drop.

import { sentenceOf } from "../../bridge/client.js";
import { closeDialogs, reportIn } from "../../ui/dialogs.js";
import { byId, onFileChosen } from "../../ui/dom.js";
import { notice } from "../../ui/messages.js";
import { SHARING } from "../../wording/words.js";
import { MOST_SENT, offerGame } from "./links.js";

/** @import { App } from "../../game/app.js" */

/** @typedef {{text: string} | {bytes: string} | {fragment: string}} Source */

/** @param {App} app */
export function incoming(app) {
  const { game, preferences } = app;
  const dialog = byId("deals", HTMLDialogElement);

  /** @param {Source | Promise<Source>} source */
  async function open(source) {
    try {
      const { save } = await game.ask("read", { ...(await source), rules: preferences.rules });
      // A paste or a drop on the table may be a slip; in the dialog it is meant.
      if (!dialog.open) return offerGame(app, save);
      closeDialogs();
      game.open("open_game", { game: save });
    } catch (error) {
      const words = SHARING.badDeal({ reason: [sentenceOf(error)] });
      if (dialog.open) reportIn("deals", words);
      else notice(words);
    }
  }
  const fromText = (/** @type {string} */ text) => ({ text: text.slice(0, MOST_SENT) });

  byId("number-form").onsubmit = (event) => {
    event.preventDefault();
    open(fromText(byId("number", HTMLInputElement).value));
  };
  byId("paste-open").onclick = () => open(fromText(byId("paste", HTMLTextAreaElement).value));
  onFileChosen("deal-file", (file) => open(fromFile(file)));
  addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) open(fromText(text));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (!dialog.open) closeDialogs();
    open(file ? fromFile(file) : fromText(event.dataTransfer?.getData("text") ?? ""));
  });
}

/**
 * The engine works out a file's encoding, so it gets the bytes.
 * @param {File} file
 */
async function fromFile(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_SENT).arrayBuffer());
  return { bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

// Deals that come in by number, paste, file or drop.

import { sentenceOf } from "../../bridge/client.js";
import { closeDialogs, reportIn } from "../../ui/dialogs.js";
import { byId, onFileChosen, readText } from "../../ui/dom.js";
import { notice } from "../../ui/messages.js";
import { SHARING } from "../../wording/words.js";
import { MOST_SENT, offerGame } from "./links.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function incoming(app) {
  const { game, preferences, openers } = app;
  const dialog = byId("deals", HTMLDialogElement);

  /**
   * The engine works out a file's encoding, so it gets the bytes.
   * @param {Blob} file
   */
  async function read(file) {
    const data = new Uint8Array(await file.slice(0, MOST_SENT).arrayBuffer());
    const bytes = Array.from(data, (byte) => String.fromCharCode(byte)).join("");
    const { save } = await game.ask("read", { bytes, rules: preferences.rules });
    // A paste or a drop on the table may be a slip; in a dialog it is meant.
    if (closeDialogs()) game.open("open_game", { game: save });
    else offerGame(app, save);
  }

  /** @param {Blob | string} source */
  async function open(source) {
    const file = new Blob([source]);
    try {
      const isExport = (await readText(file.slice(0, 200))).includes('"klondike-backup"');
      await (isExport ? openers.export?.(file) : read(file));
    } catch (error) {
      const words = SHARING.badDeal({ reason: [sentenceOf(error)] });
      if (dialog.open) reportIn("deals", words);
      else notice(words);
    }
  }

  openers.deal = (file) =>
    read(file).then(
      () => true,
      () => false,
    );
  byId("number-form").onsubmit = (event) => {
    event.preventDefault();
    open(byId("number", HTMLInputElement).value);
  };
  byId("paste-open").onclick = () => open(byId("paste", HTMLTextAreaElement).value);
  onFileChosen("deal-file", open);
  addEventListener("paste", ({ clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (text && !document.querySelector("dialog[open]")) open(text);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (!dialog.open) closeDialogs();
    open(file ?? event.dataTransfer?.getData("text") ?? "");
  });
}

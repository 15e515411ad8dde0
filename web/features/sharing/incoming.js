// Games that come in by link, number, paste, file or drop.

import { sentenceOf } from "../../bridge/client.js";
import { EXPORT_FORMAT } from "../../game/history-store.js";
import { clearLink, MOST_SENT, unreadLink } from "../../ui/back-button.js";
import { afterPanels, closeDialogs, reportIn } from "../../ui/dialogs.js";
import { byId, onFileChosen, readText } from "../../ui/dom.js";
import { notice } from "../../ui/messages.js";
import { SHARING } from "../../wording/words.js";

/** @import { Sentence } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function incoming({ controller, settings, openers }) {
  const dialog = byId("deals", HTMLDialogElement);

  /**
   * @param {{fragment?: string, text?: string, isNumber?: boolean}} named
   * @param {(reason: Sentence) => void} onBad
   */
  function openText(named, onBad) {
    const fields = { ...named, rules: settings.rules };
    return controller.send("open_text", fields, { onRefusal: (it) => onBad(it.sentence) });
  }

  async function openLink() {
    const fragment = (await controller.started) && unreadLink();
    if (!fragment) return;
    clearLink();
    afterPanels(() =>
      openText({ fragment }, (reason) => notice(SHARING.badLink({ reason: [reason] }))),
    );
  }

  /** @param {Blob | string} source */
  async function open(source, isNumber = false) {
    const file = new Blob([source]);
    const complain = (/** @type {Sentence} */ reason) => {
      const words = SHARING.badDeal({ reason: [reason] });
      if (dialog.open) reportIn("deals", words);
      else notice(words);
    };
    try {
      const text = await readText(file.slice(0, MOST_SENT));
      if (text.slice(0, 200).includes(`"${EXPORT_FORMAT.kind}"`)) return openers.export?.(file);
      const turn = await openText({ text, isNumber }, complain);
      if (turn) dialog.close();
      // The first sentence says only that the game has opened.
      for (const warning of turn?.said.slice(1) ?? []) notice(warning);
    } catch (error) {
      complain(sentenceOf(error));
    }
  }

  openLink();
  addEventListener("hashchange", openLink);
  byId("number-form").onsubmit = (event) => {
    event.preventDefault();
    open(byId("number", HTMLInputElement).value, true);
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

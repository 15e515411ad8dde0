// Games that come in by link, number, paste, file or drop.

import { sentenceOf } from "../../bridge/client.js";
import { fragmentOf, MOST_SENT } from "../../game/address.js";
import { EXPORT_FORMAT } from "../../game/history-store.js";
import { clearLink } from "../../ui/back-button.js";
import { afterPanels, closeDialogs, confirmed, reportIn } from "../../ui/dialogs.js";
import { byId, onFileChosen, readText } from "../../ui/dom.js";
import { notice } from "../../ui/messages.js";
import { SHARING } from "../../wording/words.js";

/** @import { Sentence } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function incoming({ controller, settings, openers }) {
  const dialog = byId("deals", HTMLDialogElement);

  /**
   * @param {{fragment?: string, bytes?: string, isNumber?: boolean, isConfirmed?: boolean}} text
   * @param {(reason: Sentence) => void} onBad
   */
  function openText(text, onBad) {
    const askFirst = async () =>
      (await confirmed("replace")) && openText({ ...text, isConfirmed: true }, onBad);
    return controller.send(
      "open_text",
      { ...text, rules: settings.rules },
      {
        onRefusal: (it) => (it.because === "confirm" ? afterPanels(askFirst) : onBad(it.sentence)),
      },
    );
  }

  async function openLink() {
    const fragment = (await controller.started) && fragmentOf(location.hash);
    if (!fragment) return;
    clearLink();
    afterPanels(() =>
      openText({ fragment }, (reason) => notice(SHARING.badLink({ reason: [reason] }))),
    );
  }

  /**
   * The engine works out a file's encoding, so it gets the bytes.
   * @param {Blob} file
   * @param {(reason: Sentence) => void} onBad
   * @param {boolean} isNumber
   */
  async function openFile(file, onBad, isNumber) {
    const data = new Uint8Array(await file.slice(0, MOST_SENT).arrayBuffer());
    const bytes = Array.from(data, (byte) => String.fromCharCode(byte)).join("");
    // A paste or a drop on the table may be a mis-tap; in a dialog it is meant.
    const panel = document.querySelector("dialog[open]");
    const turn = await openText({ bytes, isNumber, isConfirmed: panel !== null }, onBad);
    if (turn && panel instanceof HTMLDialogElement) panel.close();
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
      const isExport = (await readText(file.slice(0, 200))).includes(`"${EXPORT_FORMAT.kind}"`);
      await (isExport ? openers.export?.(file) : openFile(file, complain, isNumber));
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

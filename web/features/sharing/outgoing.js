// Links and files that go out.

import { reportIn } from "../../ui/dialogs.js";
import { byId, saveFile } from "../../ui/dom.js";
import { plain } from "../../wording/sentence.js";
import { SHARING } from "../../wording/words.js";

/** @import { Sentence, Shared } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function outgoing({ game }) {
  const dialog = byId("deals", HTMLDialogElement);
  /** @type {Shared | undefined} kept out of the DOM, since it tells the hidden cards */
  let shared;
  // Fetched beforehand: Safari allows copying and sharing only straight after a tap.
  const prepare = () =>
    game.run(async () => {
      shared = await game.ask("share", {});
    });
  dialog.addEventListener("opening", prepare);
  game.onChange(() => dialog.open && prepare());

  // A path on this disk would be no use to a friend.
  const hasAddress = location.protocol.startsWith("http");
  const format = () => byId("format", HTMLSelectElement).value;
  const link = () => {
    const to = byId("link-to-position", HTMLInputElement).checked ? "position" : "deal";
    const code = shared?.[to] ?? "";
    return hasAddress ? location.href.split(/[?#]/)[0] + code : plain(SHARING.code({ code }));
  };
  /** @type {Record<string, (reply: Shared) => unknown>} */
  const buttons = {
    "copy-link": () => copy(link(), hasAddress ? SHARING.linkCopied() : SHARING.codeCopied()),
    "share-link": () => navigator.share({ [hasAddress ? "url" : "text"]: link() }).catch(() => {}),
    "copy-deal": ({ files }) => copy(files[format()], SHARING.dealCopied()),
    "save-deal": ({ files }) => {
      const name = `klondike-${game.view?.deal ?? "deal"}`;
      saveFile(`${name}.${format() === "solvitaire" ? "json" : "txt"}`, files[format()]);
    },
  };
  for (const [id, run] of Object.entries(buttons)) {
    byId(id).onclick = () => game.queue.add(() => shared && run(shared));
  }
  byId("share-link").hidden = !("share" in navigator);
}

/**
 * @param {string} text
 * @param {Sentence} done
 */
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    reportIn("deals", done);
  } catch {
    const box = byId("paste", HTMLTextAreaElement);
    box.value = text;
    box.focus();
    box.select();
    reportIn("deals", SHARING.notCopied());
  }
}

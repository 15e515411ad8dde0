// Links and files that go out.

import { byId, saveFile } from "../../ui/dom.js";
import { copy, HAS_ADDRESS, linkTo } from "../../ui/passing-on.js";
import { SHARING } from "../../wording/words.js";

/** @import { Shared } from "../../bridge/messages.js" */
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

  const box = byId("paste", HTMLTextAreaElement);
  const format = () => byId("format", HTMLSelectElement).value;
  const link = () => {
    const to = byId("link-to-position", HTMLInputElement).checked ? "position" : "deal";
    return linkTo(shared?.[to] ?? "");
  };
  /** @type {Record<string, (reply: Shared) => unknown>} */
  const buttons = {
    "copy-link": () => copy(link(), HAS_ADDRESS ? SHARING.linkCopied() : SHARING.codeCopied(), box),
    "share-link": () => navigator.share({ [HAS_ADDRESS ? "url" : "text"]: link() }).catch(() => {}),
    "copy-deal": ({ files }) => copy(files[format()], SHARING.dealCopied(), box),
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

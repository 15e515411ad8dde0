// Links and files that go out.

import { copy, HAS_ADDRESS, linkTo } from "../../ui/clipboard.js";
import { byId, saveFile } from "../../ui/dom.js";
import { SHARING } from "../../wording/words.js";

/** @import { Shared } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function outgoing({ controller }) {
  const dialog = byId("deals", HTMLDialogElement);
  /** @type {Promise<Shared | undefined>} kept out of the DOM, since it tells the hidden cards */
  let shared = Promise.resolve(undefined);
  // Fetched beforehand: Safari allows copying and sharing only straight after a tap.
  const prepare = () => {
    shared = controller.runJob("share", {});
  };
  dialog.addEventListener("opening", prepare);
  controller.on("change", () => dialog.open && prepare());

  const box = byId("paste", HTMLTextAreaElement);
  const format = () => byId("format", HTMLSelectElement).value;
  const link = (/** @type {Shared} */ links) => {
    const to = byId("link-to-position", HTMLInputElement).checked ? "position" : "deal";
    return linkTo(links[to]);
  };
  /** @type {Record<string, (reply: Shared) => unknown>} */
  const buttons = {
    "copy-link": (links) =>
      copy(link(links), HAS_ADDRESS ? SHARING.linkCopied() : SHARING.codeCopied(), box),
    "share-link": (links) =>
      navigator.share({ [HAS_ADDRESS ? "url" : "text"]: link(links) }).catch(() => {}),
    "copy-deal": ({ files }) => copy(files[format()], SHARING.dealCopied(), box),
    "save-deal": ({ files }) => {
      const name = `klondike-${controller.view?.deal ?? "deal"}`;
      saveFile(`${name}.${format() === "solvitaire" ? "json" : "txt"}`, files[format()]);
    },
  };
  for (const [id, run] of Object.entries(buttons)) {
    byId(id).onclick = () => shared.then((reply) => reply && run(reply));
  }
  byId("share-link").hidden = !("share" in navigator);
}

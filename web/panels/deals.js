// Deals that come in by number, paste, file or drop; and links and files that go out.

import { byId, messageOf, onFileChosen, saveFile } from "../dom.js";
import { MOST_SENT } from "../links.js";
import { closeDialogs, reportIn } from "./dialogs.js";
import { notice } from "./messages.js";

/** @import { EngineClient } from "../bridge/client.js" */
/** @import { GameReply, Request, ShareReply } from "../bridge/protocol.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Dealer } from "../dealer.js" */

/**
 * @param {EngineClient} engine
 * @param {Dealer} dealer
 * @param {Controller} controller
 * @param {(game: GameReply) => void} offer asks first, if a game is under way
 */
export function wireIncomingDeals(engine, dealer, controller, offer) {
  const dialog = byId("deals", HTMLDialogElement);

  /** @param {Request | Promise<Request>} request */
  async function open(request) {
    try {
      const game = await engine.ask({ ...(await request), rules: dealer.rules });
      // A paste or a drop on the table may be a slip; in the dialog it is meant.
      if (!dialog.open) return offer(game);
      closeDialogs();
      controller.replace(async () => game);
    } catch (error) {
      const words = `This deal cannot be opened. ${messageOf(error)}`;
      if (dialog.open) reportIn("deals", words);
      else notice(words);
    }
  }
  const fromText = (/** @type {string} */ text) => ({ op: "read", text: text.slice(0, MOST_SENT) });

  byId("number-form").onsubmit = (event) => {
    event.preventDefault();
    const typed = byId("number", HTMLInputElement).value;
    open({ op: "new", number: typed.slice(0, 100).replace(/[\s,#]/g, "") });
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
  return { op: "read", bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") };
}

/** @param {Controller} controller */
export function wireSharing(controller) {
  /** @type {ShareReply | undefined} kept out of the DOM, since it tells the hidden cards */
  let shared;
  // Fetched beforehand: Safari allows copying and sharing only straight after a tap.
  byId("deals").addEventListener("opening", () =>
    controller.inTurn(async () => {
      shared = await controller.ask({ op: "share" });
    }),
  );
  const format = () => byId("format", HTMLSelectElement).value;
  const link = () => {
    const to = byId("link-to-position", HTMLInputElement).checked ? "position" : "deal";
    return location.href.split(/[?#]/)[0] + shared?.[to];
  };
  /** @type {Record<string, (reply: ShareReply) => unknown>} */
  const buttons = {
    "copy-link": () => copy(link(), "The link is copied."),
    "share-link": () => navigator.share({ url: link() }).catch(() => {}),
    "copy-deal": ({ files }) => copy(files[format()], "The deal is copied."),
    "save-deal": ({ files }) => {
      const name = `klondike-${controller.game?.view.deal ?? "deal"}`;
      saveFile(`${name}.${format() === "solvitaire" ? "json" : "txt"}`, files[format()]);
    },
  };
  for (const [id, run] of Object.entries(buttons)) {
    byId(id).onclick = () => controller.idle().then(() => shared && run(shared));
  }
  byId("share-link").hidden = !("share" in navigator);
}

/**
 * @param {string} text
 * @param {string} done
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
    reportIn("deals", "This browser would not copy it, so it is selected in the box for you.");
  }
}

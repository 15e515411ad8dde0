// Text that leaves the page by the clipboard, and links for it.

import { plain } from "../wording/sentence.js";
import { SHARING } from "../wording/words.js";
import { reportIn } from "./dialogs.js";

/** @import { Sentence } from "../bridge/messages.js" */

// A path on this disk would be no use to a friend.
export const HAS_ADDRESS = location.protocol.startsWith("http");

/** @param {string} code the fragment of a link */
export function linkTo(code) {
  return HAS_ADDRESS ? location.href.split(/[?#]/)[0] + code : plain(SHARING.code({ code }));
}

/**
 * @param {string} text
 * @param {Sentence} done
 * @param {HTMLTextAreaElement} box in a dialog; it gets the text if the browser will not copy
 */
export async function copy(text, done, box) {
  const dialog = box.closest("dialog")?.id ?? "";
  try {
    await navigator.clipboard.writeText(text);
    reportIn(dialog, done);
  } catch {
    Object.assign(box, { value: text, hidden: false });
    box.closest("details")?.setAttribute("open", "");
    box.focus();
    box.select();
    reportIn(dialog, SHARING.notCopied());
  }
}

// Tells the player when stored data cannot be read or written.

import { saveFile } from "../dom.js";
import { notice } from "../panels/messages.js";

/** @import { Slot } from "./slot.js" */

let toldUnavailable = false;

/**
 * @param {Slot<any>} slot
 * @param {string} what as in "Your saved …"
 */
export function reportTrouble(slot, what) {
  slot.onTrouble = (trouble) => {
    if (trouble.kind === "damaged") {
      notice(`Your saved ${what} could not be read. The damaged data has been set aside.`, {
        label: "Save a copy",
        run: () => saveFile(`klondike-damaged-${what}.txt`, trouble.text),
      });
    } else if (trouble.kind === "newer") {
      notice(`A newer release saved your ${what}. That data is set aside for it, untouched.`);
    } else if (!toldUnavailable) {
      toldUnavailable = true;
      notice("This browser's storage is full or blocked. You can play, but nothing is saved.");
    }
  };
}

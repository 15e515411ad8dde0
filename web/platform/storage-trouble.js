// Tells the player when stored data cannot be read or written.

import { trouble } from "../storage/local.js";
import { saveFile } from "../ui/dom.js";
import { notice } from "../ui/messages.js";
import { STORAGE } from "../wording/words.js";

/** @type {Record<string, keyof typeof STORAGE.damaged>} */
const HOLDS = {
  table: "game",
  "table:v2": "game",
  game: "game",
  preferences: "settings",
  settings: "settings",
  statistics: "statistics",
};

export function reportStorageTrouble() {
  const told = new Set();
  trouble.report = (found) => {
    if (found.kind !== "damaged") {
      if (!told.has(found.kind)) notice(STORAGE[found.kind]());
      return void told.add(found.kind);
    }
    const what = HOLDS[found.name];
    const run = () => saveFile(`klondike-damaged-${what}.txt`, found.text);
    if (what) notice(STORAGE.damaged[what](), { label: STORAGE.saveCopy(), run });
  };
}

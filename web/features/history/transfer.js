// Export and import: one file with the game, the settings and the history.

import { sentenceOf } from "../../bridge/client.js";
import { trouble } from "../../storage/local.js";
import { isObject, parseOrUndefined } from "../../storage/slot.js";
import { tableSlot } from "../../storage/slots.js";
import { localDate } from "../../ui/dates.js";
import { closeDialogs, openDialog, reportIn } from "../../ui/dialogs.js";
import { byId, onFileChosen, readText, saveFile } from "../../ui/dom.js";
import { notice, toast } from "../../ui/messages.js";
import { Trouble } from "../../wording/sentence.js";
import { STORAGE } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

const KIND = "klondike-backup";
// About 200,000 games.
const MOST_MEGABYTES = 200;
// Deep recursion would kill Pyodide.
const DEEPEST = 10;

/** @param {App} app */
export function transfer({ engine, game, past, preferences, actions, openers }) {
  actions.export = exportAll;
  byId("export").onclick = exportAll;
  onFileChosen("import", importFile);
  openers.export = importFile;

  /** It needs no engine, so it works when the engine does not. */
  async function exportAll() {
    if (game.view) await game.queue.idle();
    const { values, isWhole } = await past.archive.everything();
    const backup = {
      kind: KIND,
      version: 2,
      game: game.save ?? tableSlot.read()?.save ?? null,
      settings: preferences.all,
      earlier: past.earlier,
      history: values,
    };
    saveFile(`klondike-${localDate(new Date())}.json`, JSON.stringify(backup));
    if (!isWhole) notice(STORAGE.exportIncomplete());
  }

  /** @param {Blob} file */
  async function importFile(file) {
    /** @param {number} share */
    const onProgress = (share) =>
      reportIn("statistics", STORAGE.importing({ percent: Math.floor(100 * share) }));
    if (!byId("statistics", HTMLDialogElement).open) openDialog("statistics");
    try {
      const text = await textOf(file);
      if (!text.includes(KIND) && (await openers.deal?.(file))) return;
      const { history = [], ...backup } = parsed(text);
      onProgress(0);
      const unpacked = await engine.ask("unpack", { backup });
      const entries = Array.isArray(history) ? history : [null];
      const checked = await past.check(entries, { skipDamaged: false, onProgress });
      // Only now is all of it known to be sound.
      await past.archive.add([...checked, ...unpacked.filed]).catch(() => {
        throw new Trouble(STORAGE.full());
      });
      const known = await past.archive.summary();
      closeDialogs();
      const isSet = preferences.replace(isObject(backup.settings) ? backup.settings : {});
      await (unpacked.game
        ? game.open("adopt", { game: unpacked.game, known })
        : game.open("resume", {}));
      if (isSet && !trouble.isFailing) toast(STORAGE.imported());
      else notice(STORAGE.importedInPart());
    } catch (error) {
      reportIn("statistics", STORAGE.notImported({ reason: [sentenceOf(error)] }));
    }
  }
}

/** @param {Blob} file */
function textOf(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Trouble(STORAGE.tooLarge({ megabytes: MOST_MEGABYTES }));
  }
  return readText(file);
}

/** @param {string} text */
function parsed(text) {
  const backup = parseOrUndefined(text);
  if (!isObject(backup)) throw new Trouble(STORAGE.notJson());
  if (isDeeperThan(backup, DEEPEST)) throw new Trouble(STORAGE.tooDeep());
  return backup;
}

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {boolean}
 */
function isDeeperThan(value, depth) {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

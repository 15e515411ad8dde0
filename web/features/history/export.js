// Export and import: one file with the game, the settings and the history.

import { sentenceOf } from "../../bridge/client.js";
import { EXPORT_FORMAT } from "../../game/history-store.js";
import { storedByFormat1 } from "../../game/migration.js";
import { isObject, parseOrUndefined } from "../../storage/stored-value.js";
import { storedGame } from "../../storage/values.js";
import { localDate } from "../../ui/dates.js";
import { openDialog, reportIn } from "../../ui/dialogs.js";
import { byId, onFileChosen, readText, saveFile } from "../../ui/dom.js";
import { notice, toast } from "../../ui/messages.js";
import { ExplainedError } from "../../wording/sentence.js";
import { STORAGE } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

// About 200,000 games.
const MOST_MEGABYTES = 200;
// Deep recursion would kill Pyodide.
const DEEPEST = 10;

/** @param {App} app */
export function exportAndImport({ controller, historyStore, settings, actions, openers }) {
  actions.export = exportAll;
  byId("export").onclick = exportAll;
  onFileChosen("import", importFile);
  openers.export = importFile;

  /** It needs no engine, so it works when the engine does not. */
  async function exportAll() {
    await new Promise((resolve) => controller.inTurn(() => resolve(undefined)));
    const { values, isWhole } = await historyStore.everything();
    const exported = {
      ...EXPORT_FORMAT,
      game: controller.save ?? storedGame.read()?.save ?? null,
      settings: settings.all,
      earlier: storedByFormat1(),
      history: values,
    };
    saveFile(`klondike-${localDate(new Date())}.json`, JSON.stringify(exported));
    if (!isWhole) notice(STORAGE.exportIncomplete());
  }

  /** @param {Blob} file */
  async function importFile(file) {
    /** @param {number} share */
    const onProgress = (share) =>
      reportIn("statistics", STORAGE.importing({ percent: Math.floor(100 * share) }));
    const dialog = byId("statistics", HTMLDialogElement);
    if (!dialog.open) openDialog("statistics");
    try {
      const { history, ...exported } = await readExport(file);
      onProgress(0);
      // The entries are checked a few at a time, so that play can go on.
      const values = Array.isArray(history) ? history : [];
      const head = { ...exported, history: Array.isArray(history) ? [] : null };
      const { entries, game, damaged, newer } = await controller.ask("unpack", { export: head });
      const checked = await historyStore.check(values, { skipDamaged: false, onProgress });
      const { listed: before } = await controller.ask("arrival", { game: null, before: [] });
      // Only now is all of it known to be sound.
      await historyStore.add([...checked, ...entries]).catch(() => {
        throw new ExplainedError(STORAGE.full());
      });
      dialog.close();
      const after = await controller.runJob("arrival", { game, before }, { until: "done" });
      const turn =
        after && (await controller.send("adopt", { game: after.game, latest: after.latest }));
      settings.replace(isObject(exported.settings) ? exported.settings : {});
      if (!turn || newer || damaged.length) return void notice(STORAGE.gameNotImported());
      const added = after.added > 0 && STORAGE.imported({ count: after.added });
      const goneOn = after.goneOn ? [STORAGE.importedMoves({ count: after.goneOn })] : [];
      toast([added || STORAGE.importedNothingNew(), ...goneOn]);
    } catch (error) {
      const said = STORAGE.notImported({ reason: [sentenceOf(error)] });
      if (dialog.open) reportIn("statistics", said);
      else notice(said);
    }
  }
}

/** @param {Blob} file */
async function readExport(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new ExplainedError(STORAGE.tooLarge({ megabytes: MOST_MEGABYTES }));
  }
  const exported = parseOrUndefined(await readText(file));
  if (!isObject(exported)) throw new ExplainedError(STORAGE.notJson());
  if (isDeeperThan(exported, DEEPEST)) throw new ExplainedError(STORAGE.tooDeep());
  return exported;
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

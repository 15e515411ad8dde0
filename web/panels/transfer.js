// Export and import, in the statistics dialog.

import { localDate } from "../dealer.js";
import { byId, messageOf, onFileChosen, saveFile } from "../dom.js";
import { backupText, readBackup } from "../storage/backup.js";
import { closeDialogs, reportIn } from "./dialogs.js";

/** @import { EngineClient } from "../bridge/client.js" */
/** @import { Controller } from "../controller.js" */
/** @import { Ledger } from "../storage/ledger.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @param {EngineClient} engine
 * @param {Controller} controller
 * @param {Settings} settings
 * @param {Ledger} ledger
 */
export function wireTransfer(engine, controller, settings, ledger) {
  byId("export").onclick = async () => {
    await controller.idle();
    if (!controller.game) return;
    const backup = { game: controller.game.save, settings: settings.all, statistics: ledger.all };
    saveFile(`klondike-${localDate(new Date())}.json`, backupText(backup));
  };
  onFileChosen("import", async (file) => {
    try {
      const backup = await readBackup(file);
      const game = await engine.ask({ op: "resume", save: backup.game });
      // Only now is all of it known to be sound.
      closeDialogs();
      settings.replace(backup.settings);
      ledger.merge(backup.statistics);
      controller.replace(async () => ({ ...game, said: "Imported." }));
    } catch (error) {
      reportIn("statistics", `Nothing was imported. ${messageOf(error)}`);
    }
  });
}

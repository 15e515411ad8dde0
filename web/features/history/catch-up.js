// Brings the table what it needs from the history, such as the balance, after the move is made.

import { Refusal } from "../../bridge/client.js";
import { byId, whileBusy } from "../../ui/dom.js";
import { notice } from "../../ui/messages.js";
import { LOADING } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function catchUp({ controller, historyStore, settings }) {
  let isBehind = false;
  let isReading = false;
  let dismiss = () => {};

  controller.on("update", (turn) => turn.isBehind && refresh());
  settings.watch(() => controller.view?.rules.score === "vegas" && refresh());

  function refresh() {
    isBehind = true;
    if (!isReading) whileBusy(byId("about"), read());
  }

  async function read() {
    isReading = true;
    try {
      while (isBehind) {
        isBehind = false;
        const news = await controller.ask("look_up", {});
        const games = await Promise.all(news.keys.map((key) => historyStore.get(key)));
        await controller.send("catch_up", { news, games });
      }
      dismiss();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      dismiss = notice(error.sentence, { label: LOADING.retry(), run: refresh });
    } finally {
      isReading = false;
    }
  }
}

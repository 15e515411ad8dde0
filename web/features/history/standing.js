// Keeps the save's standing up to date: what the history means for the game on the table.

import { Refusal } from "../../bridge/client.js";
import { byId, whileBusy } from "../../ui/dom.js";
import { notice } from "../../ui/messages.js";
import { LOADING } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function standing({ controller }) {
  let isNeeded = false;
  /** @type {"idle" | "reading" | "failed"} */
  let state = "idle";
  let commands = 0;
  let dismiss = () => {};

  controller.on("update", ({ needsStanding, events }, op) => {
    // The tab that stored the game looks after it, and a failed read is not tried at every move.
    isNeeded = needsStanding && op !== "follow";
    if (op !== "set_standing") commands += 1;
    const isMove = events.includes("moved") || events.includes("undone");
    if (state === "idle" || (state === "failed" && !isMove)) refresh();
  });

  async function refresh() {
    if (!isNeeded || state === "reading") return;
    state = "reading";
    try {
      await whileBusy(byId("about"), read());
      state = "idle";
      dismiss();
    } catch (error) {
      state = "failed";
      if (!(error instanceof Refusal)) throw error;
      dismiss = notice(error.sentence, { label: LOADING.retry(), run: refresh });
    }
  }

  async function read() {
    // Another game may come onto the table meanwhile, and then it needs a standing of its own.
    for (let readFor; isNeeded && readFor !== commands; ) {
      readFor = commands;
      await controller.send("set_standing", await controller.ask("standing", {}));
    }
  }
}

// Has the engine study the recent games, while the player is not doing anything.

import { byId } from "../../ui/dom.js";

/** @import { App } from "../../game/app.js" */

const IDLE_MS = 2500;

/** @param {App} app */
export function study({ controller, historyStore }) {
  const statistics = byId("statistics", HTMLDialogElement);
  /** @type {string[] | undefined} the games still to study; unknown once another may have ended */
  let keys;
  /** @type {number | undefined} */
  let timer;
  let isWorking = false;

  controller.on("update", ({ events }, op) => {
    if (op === "adopt" || events.some((event) => event !== "moved" && event !== "undone"))
      keys = undefined;
    wait();
  });
  statistics.addEventListener("opening", () => setTimeout(work));

  function wait() {
    clearTimeout(timer);
    if (keys?.length !== 0) timer = setTimeout(work, IDLE_MS);
  }

  async function work() {
    if (isWorking) return;
    // The player is waiting for something else, which should have all of the engine.
    if (document.querySelector("#review[open], #practice[open], #working:not([hidden])"))
      return wait();
    isWorking = true;
    // A history that cannot be read is reported where it is asked for.
    await studyAll().catch(() => {
      keys = [];
    });
    isWorking = false;
    wait();
  }

  async function studyAll() {
    keys ??= await controller.ask("unstudied", {});
    const waiting = keys;
    if (!waiting.length) return;
    while (waiting.length) {
      const found = await controller.runJob("study", { game: await historyStore.get(waiting[0]) });
      if (!found) return;
      historyStore.keep(found);
      waiting.shift();
    }
    statistics.dispatchEvent(new Event("stale"));
  }
}

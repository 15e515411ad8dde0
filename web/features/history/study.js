// Has the engine study the recent games and the present one, while the player is doing nothing.

import { byId } from "../../ui/dom.js";

/** @import { App } from "../../game/app.js" */

const IDLE_MS = 1500;

/** @param {App} app */
export function study({ controller, board, historyStore }) {
  const [statistics, games] = [byId("statistics"), byId("games")];
  /** @type {string[] | undefined} the games still to study; unknown once another may have ended */
  let keys;
  let timer = 0;
  let idle = new AbortController();

  controller.on("update", ({ events }, op) => {
    if (op === "adopt" || events.some((event) => event !== "moved" && event !== "undone"))
      keys = undefined;
    wait();
  });
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, wait);

  /** The engine keeps what it has found, so nothing is lost by stopping. */
  function wait() {
    idle.abort();
    idle = new AbortController();
    clearTimeout(timer);
    // A history that cannot be read is reported where it is asked for.
    timer = setTimeout(() => work(idle).catch(() => {}), IDLE_MS);
  }

  /** @param {AbortController} until */
  async function work({ signal }) {
    // The player is waiting for something else, which should have all of the engine.
    const busy = ":is(#review, #practice, #result)[open], #working:not([hidden])";
    if (board.isHolding || document.querySelector(busy)) return wait();
    keys ??= await controller.ask("unstudied", {});
    for (const waiting = keys; waiting.length; ) {
      const game = (await historyStore.get(waiting[0])) ?? null;
      const found = await controller.runJob("study", { game }, { signal });
      if (!found) return;
      historyStore.keep(found);
      if (games.matches("[open]")) games.dispatchEvent(new Event("studied"));
      if (waiting.shift() && !waiting.length) statistics.dispatchEvent(new Event("stale"));
    }
    const { status, stats } = controller.view ?? {};
    if (status === "playing" && stats?.moves) controller.runJob("study_ahead", {}, { signal });
  }
}

// "You won 14 of the 19 that could be won". It tells of hidden cards, so it waits to be asked.

import { byId, html } from "../../ui/dom.js";
import { plain } from "../../wording/sentence.js";
import { STATISTICS } from "../../wording/words.js";

/** @import { WinnableCount } from "../../bridge/messages.js" */
/** @import { Controller } from "../../game/controller.js" */
/** @import { HistoryStore } from "../../game/history-store.js" */

/**
 * @param {Controller} controller
 * @param {HistoryStore} historyStore
 * @param {string} rules
 */
export function lostDeals(controller, historyStore, rules) {
  const button = html("button", { type: "button" }, plain(STATISTICS.count()));
  const bar = html("progress", { hidden: "", "aria-label": plain(STATISTICS.counting()) });
  const answer = html("p", { "aria-live": "polite", tabindex: -1 });
  /** @type {AbortController | undefined} */
  let working;

  button.onclick = async ({ detail }) => {
    // The second click of a double one must not stop it.
    if (working) return void (detail > 1 || working.abort());
    working = new AbortController();
    const { signal } = working;
    byId("statistics").addEventListener("close", () => working?.abort(), { signal });
    button.textContent = plain(STATISTICS.stop());
    const found = await solveLostDeals(signal);
    working.abort();
    working = undefined;
    bar.hidden = true;
    button.textContent = plain(STATISTICS.count());
    if (found) tell(found);
  };

  /** @param {AbortSignal} signal */
  async function solveLostDeals(signal) {
    const { unsolved } = await controller.ask("count_winnable", { rules });
    Object.assign(bar, { max: unsolved.length || 1, value: 0, hidden: false });
    for (const key of unsolved) {
      const entry = await historyStore.get(key).catch(() => undefined);
      const solved = entry
        ? await controller.runJob("solve_deal", { game: entry }, { signal })
        : undefined;
      if (signal.aborted || !bar.isConnected) return undefined;
      if (solved) historyStore.keep(solved.entries);
      bar.value += 1;
    }
    return controller.ask("count_winnable", { rules });
  }

  /** @param {WinnableCount} found */
  function tell({ won, winnable, undecided }) {
    const said = [
      winnable ? STATISTICS.wonOfWinnable({ won, winnable }) : STATISTICS.noneWinnable(),
    ];
    if (undecided) said.push(STATISTICS.undecided({ count: undecided }));
    answer.textContent = said.map(plain).join(" ");
    if (document.activeElement === button) answer.focus();
    button.hidden = true;
  }

  return html("div", { class: "lost-deals" }, button, bar, answer);
}

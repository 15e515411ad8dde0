// Your games: every game that was played, to resume or to replay.

import { Refusal } from "../../bridge/client.js";
import { trouble } from "../../storage/local.js";
import { dateAndTime, dayName } from "../../ui/dates.js";
import { closeDialogs, confirmed, openDialog, reportIn } from "../../ui/dialogs.js";
import { byId, html } from "../../ui/dom.js";
import { listOf, plain } from "../../wording/sentence.js";
import { dealName, rulesName } from "../../wording/table.js";
import { HISTORY, STATUS } from "../../wording/words.js";
import { historyPanel } from "./panel.js";

/** @import { GameRow } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function games({ game, past, actions, openers }) {
  const list = html("ul", { class: "games" });

  historyPanel(game, "games", async () => {
    list.replaceChildren(...(await rowsFrom(0)));
    return [list.children.length ? list : html("p", {}, plain(HISTORY.noGames()))];
  });
  byId("more-games").onclick = () =>
    game.run(async () => {
      const more = await rowsFrom(list.children.length);
      list.append(...more);
      more[0]?.querySelector("button")?.focus();
    });
  byId("clear-history").onclick = async () => {
    const isMeant = await confirmed("clear");
    const isCleared = isMeant && (await game.run(clear));
    openDialog("games");
    if (isCleared) reportIn("games", HISTORY.cleared());
  };

  async function clear() {
    try {
      await past.archive.clear();
    } catch {
      trouble.report({ kind: "unavailable" });
      return false;
    }
    return game.commit(await game.askToOpen("forget", {}));
  }

  /** @param {number} skip */
  async function rowsFrom(skip) {
    const { rows, hasMore } = await game.recall("games", { skip });
    byId("more-games").hidden = !hasMore;
    return rows.map(rowElement);
  }

  /** @param {GameRow} row */
  function rowElement({ key, deal, daily, rules, played, result, borrowed, moves }) {
    const name = daily ? plain(STATUS.daily({ date: dayName(daily) })) : dealName(deal);
    const outcome = listOf([HISTORY[result](), HISTORY.moves({ count: moves })].map(plain));
    const resume = html(
      "button",
      { type: "button", "data-game": result },
      html("b", {}, outcome),
      html("span", {}, name),
      html("small", {}, rulesName(rules)),
      html("small", {}, played ? dateAndTime(played) : plain(HISTORY.undated())),
      ...(borrowed ? [html("small", {}, plain(HISTORY.borrowed()))] : []),
    );
    const label = plain(HISTORY.replayOf({ name }));
    const replay = html("button", { type: "button", "aria-label": label }, plain(HISTORY.replay()));
    const named = { type: "button", "aria-label": plain(HISTORY.reviewOf({ name })) };
    const review = html("button", named, plain(HISTORY.review()));
    resume.onclick = () => (key ? open(key, (it) => toTable("open_game", it)) : closeDialogs());
    replay.onclick = () => (key ? open(key, (it) => toTable("replay", it)) : restart());
    review.onclick = () => (key ? open(key, (it) => openers.review?.(it)) : actions.review());
    return html("li", {}, resume, html("div", {}, review, replay));
  }

  /**
   * @param {"open_game" | "replay"} op
   * @param {unknown} entry
   */
  async function toTable(op, entry) {
    const turn = await game.askToOpen(op, { game: entry });
    closeDialogs();
    await game.commit(turn);
  }

  function restart() {
    closeDialogs();
    game.open("restart", {});
  }

  /**
   * @param {string} key
   * @param {(entry: unknown) => unknown} use
   */
  function open(key, use) {
    game.interrupt();
    game.run(async () => {
      // The second click of a double one finds the panel closed.
      if (!byId("games", HTMLDialogElement).open) return;
      const entry = await past.archive.get(key).catch(() => undefined);
      if (!entry) return reportIn("games", HISTORY.gone());
      try {
        await use(entry);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        reportIn("games", HISTORY.cannotOpen({ reason: [error.sentence] }));
      }
    });
  }
}

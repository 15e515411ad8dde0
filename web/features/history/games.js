// Your games: every game that was played, to resume or to replay.

import { sentenceOf } from "../../bridge/client.js";
import { dateAndTime, dayName } from "../../ui/dates.js";
import { closeDialogs, confirmed, openDialog, reportIn } from "../../ui/dialogs.js";
import { byId, html, setText, whileBusy } from "../../ui/dom.js";
import { button } from "../../ui/messages.js";
import { dealName, unusualRules } from "../../wording/names.js";
import { listOf, plain } from "../../wording/sentence.js";
import { HISTORY, REVIEW, STATUS } from "../../wording/words.js";
import { historyPanel } from "./panel.js";

/** @import { GameRow } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {GameRow["verdict"]} verdict */
const lessonIn = (verdict) => (verdict ?? [REVIEW.working()]).map(plain).join(" ");

/** @param {App} app */
export function games({ controller, historyStore, openers }) {
  const list = html("ul", { class: "games" });

  historyPanel(controller, "games", async () => {
    list.replaceChildren(...(await rowsFrom(0)));
    return [list.children.length ? list : html("p", {}, plain(HISTORY.noGames()))];
  });
  byId("more-games").onclick = async () => {
    const skip = list.children.length;
    const more = await whileBusy(list, rowsFrom(skip)).catch((error) => {
      reportIn("games", sentenceOf(error));
      return [];
    });
    // The second click of a double one has asked for the same rows.
    if (skip === list.children.length) list.append(...more);
    more[0]?.querySelector("button")?.focus();
  };
  // In place, so that the focus and the rows that were added stay.
  byId("games").addEventListener("studied", async () => {
    const { rows = [] } = (await controller.runJob("your_games", { skip: 0 })) ?? {};
    const lines = list.querySelectorAll(".verdict");
    for (const [at, { verdict }] of rows.entries()) setText(lines[at], lessonIn(verdict));
  });
  byId("clear-history").onclick = async () => {
    const said = (await confirmed("clear")) ? await whileBusy(list, clear().catch(sentenceOf)) : [];
    openDialog("games");
    reportIn("games", said);
  };

  async function clear() {
    await historyStore.clear();
    await controller.send("forget", {});
    return HISTORY.cleared();
  }

  /** @param {number} skip */
  async function rowsFrom(skip) {
    const { rows, hasMore } = await controller.ask("your_games", { skip });
    byId("more-games").hidden = !hasMore;
    return rows.map(rowElement);
  }

  /** @param {GameRow} row */
  function rowElement({ key, deal, daily, rules, played, result, help, verdict, moves }) {
    const name = daily ? plain(STATUS.daily({ date: dayName(daily) })) : dealName(deal);
    const outcome = listOf([HISTORY[result](), HISTORY.moves({ count: moves })].map(plain));
    const when = played ? dateAndTime(played) : plain(HISTORY.undated());
    const details = [unusualRules(rules), daily ? "" : when, help ? plain(help) : ""];
    const resume = html(
      "button",
      { type: "button", "data-game": result },
      html("b", {}, outcome),
      html("span", {}, name),
      ...details.filter(Boolean).map((detail) => html("small", {}, detail)),
      html("small", { class: "verdict" }, lessonIn(verdict)),
    );
    resume.onclick = () => (key ? open(key, (it) => toTable("open_game", it)) : closeDialogs());
    const again = () => open(key, (it) => toTable(key ? "deal_again" : "restart", it));
    const showReview = () => open(key, (it) => openers.review?.(it));
    const replay = button(HISTORY.replay(), again, HISTORY.replayOf({ name }));
    const review = button(HISTORY.review(), showReview, HISTORY.reviewOf({ name }));
    return html("li", {}, resume, html("div", {}, review, replay));
  }

  /**
   * @param {"open_game" | "deal_again" | "restart"} op
   * @param {unknown} game
   */
  function toTable(op, game) {
    closeDialogs();
    return controller.send(op, { game }, { onRefusal: cannotOpen });
  }

  /** @param {unknown} error */
  function cannotOpen(error) {
    openDialog("games");
    reportIn("games", HISTORY.cannotOpen({ reason: [sentenceOf(error)] }));
  }

  /**
   * @param {string | null} key none for the game on the table
   * @param {(entry: unknown) => Promise<unknown> | undefined} use
   */
  function open(key, use) {
    const fetchAndUse = async () => {
      const entry = key ? await historyStore.get(key) : controller.save;
      // The second click of a double one finds the panel closed.
      if (!byId("games", HTMLDialogElement).open) return;
      if (entry) await use(entry);
      else reportIn("games", HISTORY.gone());
    };
    whileBusy(list, fetchAndUse().catch(cannotOpen));
  }
}

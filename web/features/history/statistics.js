// Shows the figures that the engine works out from the history.

import { localDate } from "../../ui/dates.js";
import { reportIn } from "../../ui/dialogs.js";
import { html } from "../../ui/dom.js";
import { listOf, plain } from "../../wording/sentence.js";
import { amount, rulesName } from "../../wording/table.js";
import { HISTORY, STATISTICS } from "../../wording/words.js";
import { historyPanel } from "./panel.js";

/** @import { RuleSetFigures, Sentence } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

const DAYS_CHARTED = 28;

/** @param {App} app */
export function statistics({ game, past }) {
  historyPanel(game, "statistics", async () => {
    const { ruleSets, dailyWins } = await game.recall("statistics", {});
    const parts = ruleSets.flatMap((figures) => ruleSet(figures, () => resetBalance(figures.id)));
    if (!parts.length) parts.push(html("p", {}, plain(HISTORY.noGames())));
    return [...parts, ...calendar(dailyWins)];
  });

  /** @param {string} rules */
  function resetBalance(rules) {
    game.run(async () => {
      past.archive.keep((await game.ask("reset_balance", { rules })).filed);
      await game.commit(await game.askToOpen("resume", {}));
      reportIn("statistics", STATISTICS.balanceReset());
    });
  }
}

/**
 * @param {RuleSetFigures} figures
 * @param {() => void} resetBalance
 * @returns {HTMLElement[]}
 */
function ruleSet(figures, resetBalance) {
  const { won, percentWon: percent, balance, recent } = figures;
  /** @type {[Sentence, string | number | null][]} */
  const rows = [
    [STATISTICS.played(), figures.played],
    [STATISTICS.won(), percent === null ? won : plain(STATISTICS.wonShare({ won, percent }))],
    [STATISTICS.coached(), figures.coached],
    [STATISTICS.streak(), figures.streak],
    [STATISTICS.bestStreak(), figures.bestStreak],
    [STATISTICS.fewestMoves(), figures.fewestMoves ?? "–"],
    [STATISTICS.underWay(), figures.underWay || null],
    [STATISTICS.balance(), balance === null ? null : amount(balance)],
  ];
  const terms = rows
    .filter(([, value]) => value !== null)
    .map(([term, value]) =>
      html("div", {}, html("dt", {}, plain(term)), html("dd", {}, `${value}`)),
    );
  const parts = [
    html("h3", {}, rulesName(figures.rules)),
    html("dl", { class: "figures" }, ...terms),
  ];
  if (balance !== null) {
    const button = html("button", { type: "button" }, plain(STATISTICS.resetBalance()));
    button.onclick = resetBalance;
    parts.push(html("p", {}, button));
  }
  if (!recent.length) return parts;
  const label = plain(STATISTICS.recent({ won: figures.recentWins, count: recent.length }));
  const bars = recent.map((result) => html("span", { class: result }));
  const chart = html("div", { class: "chart", role: "img", "aria-label": label }, ...bars);
  return [...parts, chart, html("small", {}, plain(STATISTICS.chartKey()))];
}

/** @param {string[]} wins */
function calendar(wins) {
  if (!wins.length) return [];
  const days = Array.from({ length: DAYS_CHARTED }, (_, index) => {
    const day = new Date();
    day.setDate(day.getDate() - DAYS_CHARTED + 1 + index);
    return html("span", { class: wins.includes(localDate(day)) ? "won" : "" }, `${day.getDate()}`);
  });
  const summary = html("summary", {}, plain(STATISTICS.dailyWins({ count: wins.length })));
  return [
    html("h3", {}, plain(STATISTICS.daily())),
    html("div", { class: "calendar", "aria-hidden": "true" }, ...days),
    html("details", {}, summary, listOf([...wins].reverse())),
  ];
}

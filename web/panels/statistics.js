// Shows the player's record.

import { localDate } from "../dealer.js";
import { byId, html } from "../dom.js";
import { summarise } from "../storage/ledger.js";

/** @import { Entry, Statistics } from "../storage/ledger.js" */
/** @import { View } from "../view.js" */

const GAMES_CHARTED = 30;
const DAYS_CHARTED = 28;

/**
 * @param {Statistics} statistics
 * @param {View | undefined} view the game on the table, whose rules come first
 */
export function showStatistics({ rules, dailyWins }, view) {
  const ids = Object.keys(rules).sort((a, b) => +(b === view?.rulesId) - +(a === view?.rulesId));
  const parts = ids.flatMap((id) => ruleSet(rules[id], id === view?.rulesId ? view.id : undefined));
  if (!parts.length) parts.push(html("p", {}, "No games yet. A deal counts from its first move."));
  byId("statistics-body").replaceChildren(...parts, ...calendar(dailyWins));
}

/**
 * @param {{name: string, deals: Entry[]}} set
 * @param {string | undefined} openId
 * @returns {HTMLElement[]}
 */
function ruleSet({ name, deals }, openId) {
  const { outcomes, won, coached, streak, longestStreak, fewest } = summarise(deals, openId);
  if (!outcomes.length) return [];
  const ended = outcomes.filter((outcome) => outcome !== "open").length;
  const figures = Object.entries({
    Played: outcomes.length,
    Won: ended ? `${won} (${Math.round((100 * won) / ended)}%)` : won,
    "Won with coach": coached,
    Streak: streak,
    "Best streak": longestStreak,
    "Fewest moves": Number.isFinite(fewest) ? fewest : "–",
  }).map(([term, value]) => html("div", {}, html("dt", {}, term), html("dd", {}, `${value}`)));
  const recent = outcomes.slice(-GAMES_CHARTED);
  const wins = recent.filter((outcome) => outcome === "won").length;
  const chart = html(
    "div",
    { class: "chart", role: "img", "aria-label": `${wins} of the last ${recent.length} won` },
    ...recent.map((outcome) => html("span", { class: outcome })),
  );
  const key = html("small", {}, "Latest games: tall bars are wins, hollow ones with the coach.");
  return [html("h3", {}, name), html("dl", { class: "figures" }, ...figures), chart, key];
}

/** @param {string[]} wins */
function calendar(wins) {
  if (!wins.length) return [];
  const days = Array.from({ length: DAYS_CHARTED }, (_, index) => {
    const day = new Date();
    day.setDate(day.getDate() - DAYS_CHARTED + 1 + index);
    return html("span", { class: wins.includes(localDate(day)) ? "won" : "" }, `${day.getDate()}`);
  });
  const summary = html("summary", {}, `Won on ${wins.length} ${wins.length > 1 ? "days" : "day"}`);
  return [
    html("h3", {}, "Daily deal"),
    html("div", { class: "calendar", "aria-hidden": "true" }, ...days),
    html("details", {}, summary, [...wins].sort().reverse().join(", ")),
  ];
}

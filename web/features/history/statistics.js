// Shows the figures that the engine works out from the history.

import { confirmed, openDialog, reportIn } from "../../ui/dialogs.js";
import { html, svg } from "../../ui/dom.js";
import { button } from "../../ui/messages.js";
import { amount, rulesName } from "../../wording/names.js";
import { plain } from "../../wording/sentence.js";
import { HISTORY, STATISTICS, STATUS } from "../../wording/words.js";
import { historyPanel } from "./panel.js";

/** @import { HabitRow, RuleSetFigures, Sentence } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function statistics({ controller, openers }) {
  historyPanel(controller, "statistics", async () => {
    const ruleSets = await controller.ask("statistics", {});
    const { said } = await controller.ask("practice_today", {});
    const parts = ruleSets.flatMap(ruleSet);
    if (said.length) parts.unshift(html("h3", {}, plain(STATISTICS.practice())), headline(said));
    return parts.length ? parts : [html("p", {}, plain(HISTORY.noGames()))];
  });

  /** @param {RuleSetFigures} all */
  function ruleSet({ id, rules, progress, figures }) {
    const habits = progress.habits.map((row) => habitRow(row, rules.draw));
    const reset = button(STATISTICS.resetBalance(), () => resetBalance(id));
    return [
      html("h3", {}, rulesName(rules)),
      figures.percentWon !== null && headline([progress.said]),
      habits.length > 0 && html("ul", { class: "habits" }, ...habits),
      html("dl", { class: "figures" }, ...terms(figures)),
      figures.balance !== null && html("p", {}, reset),
      figures.trend.rates.length > 1 && chart(figures.trend),
    ].filter((part) => part !== false);
  }

  /**
   * @param {HabitRow} row
   * @param {number} draw
   */
  function habitRow({ habit, name, said, hasFallen }, draw) {
    const details = html("small", hasFallen ? { class: "fallen" } : {}, said.map(plain).join(" "));
    const row = html("li", {}, html("div", {}, html("b", {}, plain(name)), details));
    const spoken = STATISTICS.practiseHabit({ habit: [name] });
    if (habit)
      row.append(button(STATISTICS.practise(), () => openers.practice?.(habit, draw), spoken));
    return row;
  }

  /** @param {string} rules */
  async function resetBalance(rules) {
    const turn = (await confirmed("reset")) && (await controller.send("reset_balance", { rules }));
    openDialog("statistics");
    if (turn) reportIn("statistics", STATISTICS.balanceReset());
  }
}

/** @param {Sentence[]} said */
function headline(said) {
  return html("p", { class: "progress" }, said.map(plain).join(" "));
}

/** @param {RuleSetFigures["figures"]} figures */
function terms(figures) {
  const { won, percentWon: percent } = figures;
  return [
    term(STATISTICS.played(), figures.played),
    term(STATISTICS.won(), percent === null ? won : plain(STATISTICS.wonShare({ won, percent }))),
    term(STATISTICS.coached(), figures.coached),
    term(STATISTICS.streak(), figures.streak),
    term(STATISTICS.bestStreak(), figures.bestStreak),
    term(STATISTICS.unaided(), figures.unaided),
    term(STATISTICS.bestScore(), figures.bestScore),
    ...figures.levels.map(([level, won, played]) =>
      term(STATUS[level](), plain(STATISTICS.wonOf({ won, played }))),
    ),
    term(STATISTICS.underWay(), figures.underWay || null),
    term(STATISTICS.balance(), figures.balance),
    term(STATISTICS.fewestMoves(), figures.fewestMoves ?? "–"),
    term(STATISTICS.averageMoves(), figures.averageMoves ?? "–"),
  ].flat();
}

/**
 * @param {Sentence} name
 * @param {string | number | null} value
 */
function term(name, value) {
  if (value === null) return [];
  const shown = typeof value === "number" ? amount(value) : value;
  return html("div", {}, html("dt", {}, plain(name)), html("dd", {}, shown));
}

/** @param {RuleSetFigures["figures"]["trend"]} trend */
function chart({ rates, window: count }) {
  const points = rates.map((rate, at) => `${(100 * at) / (rates.length - 1)} ${100 - rate}`);
  const line = `M${points.join("L")}`;
  const label = plain(STATISTICS.trend({ first: rates[0], last: rates[rates.length - 1] }));
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("line", { class: "half", x1: 0, x2: 100, y1: 50, y2: 50 }),
    svg("path", { class: "area", d: `${line}V100H0Z` }),
    svg("path", { d: line }),
  );
  const scale = [100, 50, 0].map((percent) =>
    html("span", {}, plain(STATISTICS.percent({ percent }))),
  );
  return html(
    "figure",
    { class: "trend", dir: "ltr" },
    html("div", { class: "plot" }, picture),
    html("div", { class: "scale", "aria-hidden": "true" }, ...scale),
    html("figcaption", { dir: "auto" }, html("small", {}, plain(STATISTICS.trendKey({ count })))),
  );
}

// Shows the figures that the engine works out from the history.

import { confirmed, openDialog, reportIn } from "../../ui/dialogs.js";
import { html, svg } from "../../ui/dom.js";
import { amount, rulesName } from "../../wording/names.js";
import { plain } from "../../wording/sentence.js";
import { HISTORY, STATISTICS, STATUS } from "../../wording/words.js";
import { historyPanel } from "./panel.js";

/** @import { LevelFigures, Progress, RuleSetFigures, Sentence } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function statistics({ controller, openers }) {
  historyPanel(controller, "statistics", async () => {
    const { ruleSets } = await controller.ask("statistics", {});
    const parts = ruleSets.flatMap((figures) => [
      ...ruleSet(figures, () => resetBalance(figures.id)),
      ...(figures.percentWon === null
        ? []
        : progress(figures.progress, (habit) => openers.practice?.(habit))),
    ]);
    return parts.length ? parts : [html("p", {}, plain(HISTORY.noGames()))];
  });

  /** @param {string} rules */
  async function resetBalance(rules) {
    const turn = (await confirmed("reset")) && (await controller.send("reset_balance", { rules }));
    openDialog("statistics");
    if (turn) reportIn("statistics", STATISTICS.balanceReset());
  }
}

/**
 * @param {RuleSetFigures} figures
 * @param {() => void} resetBalance
 * @returns {HTMLElement[]}
 */
function ruleSet(figures, resetBalance) {
  const { won, percentWon: percent, balance } = figures;
  /** @type {[Sentence, string | number | null][]} */
  const rows = [
    [STATISTICS.played(), figures.played],
    [STATISTICS.won(), percent === null ? won : plain(STATISTICS.wonShare({ won, percent }))],
    [STATISTICS.coached(), figures.coached],
    [STATISTICS.streak(), figures.streak],
    [STATISTICS.bestStreak(), figures.bestStreak],
    [STATISTICS.fewestMoves(), figures.fewestMoves ?? "–"],
    [STATISTICS.averageMoves(), figures.averageMoves ?? "–"],
    [STATISTICS.unaided(), figures.unaided],
    [STATISTICS.bestScore(), figures.bestScore],
    ...figures.levels.map(levelRow),
    [STATISTICS.underWay(), figures.underWay || null],
    [STATISTICS.balance(), balance],
  ];
  const terms = rows
    .filter(([, value]) => value !== null)
    .map(([term, value]) =>
      html(
        "div",
        {},
        html("dt", {}, plain(term)),
        html("dd", {}, typeof value === "number" ? amount(value) : `${value}`),
      ),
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
  return figures.trend.length > 1 ? [...parts, chart(figures)] : parts;
}

/**
 * @param {Progress} found
 * @param {(habit: string) => void} practise
 */
function progress(found, practise) {
  const rows = found.habits.map(({ habit, name, said }) => {
    const label = plain(STATISTICS.practiseHabit({ habit: [name] }));
    const button = html(
      "button",
      { type: "button", "aria-label": label },
      plain(STATISTICS.practise()),
    );
    button.onclick = () => practise(habit);
    const words = html(
      "div",
      {},
      html("b", {}, plain(name)),
      html("small", {}, said.map(plain).join(" ")),
    );
    return html("li", {}, words, button);
  });
  const sentence = html(
    "p",
    { class: rows.length ? "progress known" : "progress" },
    plain(found.said),
  );
  return rows.length ? [sentence, html("ul", { class: "habits" }, ...rows)] : [sentence];
}

/**
 * @param {LevelFigures} figures
 * @returns {[Sentence, string]}
 */
function levelRow({ level, won, played }) {
  return [STATUS[level](), plain(STATISTICS.wonOf({ won, played }))];
}

/** @param {RuleSetFigures} figures */
function chart({ trend, trendWindow }) {
  const points = trend.map((rate, at) => `${(100 * at) / (trend.length - 1)} ${100 - rate}`);
  const line = `M${points.join("L")}`;
  const label = plain(STATISTICS.trend({ first: trend[0], last: trend[trend.length - 1] }));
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
    html(
      "figcaption",
      { dir: "auto" },
      html("small", {}, plain(STATISTICS.trendKey({ count: trendWindow }))),
    ),
  );
}

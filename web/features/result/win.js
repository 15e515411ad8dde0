// What a win adds to the result dialog: its figures, the shortest win found, and a challenge to share.

import { copy, linkTo } from "../../ui/clipboard.js";
import { dayName } from "../../ui/dates.js";
import { byId, html, whileBusy } from "../../ui/dom.js";
import { amount } from "../../wording/names.js";
import { listOf, plain } from "../../wording/sentence.js";
import { DAILY, RESULT } from "../../wording/words.js";

/** @import { View, Win } from "../../bridge/messages.js" */
/** @import { Controller } from "../../game/controller.js" */

/** @param {Controller} controller looks while the cards celebrate, until the game changes */
export async function findShortest(controller) {
  const shortest = byId("win-shortest");
  shortest.textContent = "…";
  const found = await controller.runJob("shortest_win", {});
  if (found !== undefined) shortest.textContent = found ? amount(found) : "–";
}

/**
 * @param {Controller} controller
 * @param {View} view
 */
export async function showWin(controller, { status, stats, daily }) {
  const isWon = status === "won";
  byId("win").hidden = byId("result-share").hidden = !isWon;
  byId("win-daily").hidden = !daily;
  if (!isWon) return;
  byId("win-moves").textContent = amount(stats.moves);
  // The rest needs the history.
  const asked = whileBusy(byId("win"), controller.runJob("win", {}));
  byId("result-share").onclick = () =>
    asked.then((win) => win && share(`${plain(win.challenge)} ${linkTo(win.link)}`));
  const win = await asked;
  if (win) fillIn(win);
}

/** @param {Win} win */
function fillIn({ said, streak, help, daily }) {
  byId("win-in-a-row").hidden = !streak;
  byId("win-streak").textContent = amount(streak ?? 0);
  byId("win-notes").replaceChildren(
    ...said.map((sentence) => html("b", {}, plain(sentence))),
    html("div", {}, listOf(help.map(plain))),
  );
  byId("win-daily").hidden = !daily;
  if (!daily) return;
  const won = RESULT.daily[daily.day]({ date: dayName(daily.date) });
  const inARow = DAILY.streak({ count: daily.streak });
  byId("win-daily").replaceChildren(plain(won), html("br"), plain(inARow));
}

/** @param {string} text */
function share(text) {
  const byClipboard = () => copy(text, RESULT.copied(), byId("challenge", HTMLTextAreaElement));
  if (!navigator.share) return byClipboard();
  // Anything but these means that sharing is not allowed here.
  return navigator
    .share({ text })
    .catch(({ name }) => (/^(Abort|InvalidState)Error$/.test(name) ? undefined : byClipboard()));
}

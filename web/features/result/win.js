// What a win adds to the result dialog: its figures, the shortest win found, and a challenge to share.

import { copy, linkTo } from "../../ui/clipboard.js";
import { dayName } from "../../ui/dates.js";
import { byId, html, whileBusy } from "../../ui/dom.js";
import { amount } from "../../wording/names.js";
import { listOf, plain } from "../../wording/sentence.js";
import { DAILY, RESULT } from "../../wording/words.js";

/** @import { Sentence, View, Win } from "../../bridge/messages.js" */
/** @import { Controller } from "../../game/controller.js" */

export class WinReport {
  #controller;
  #shortest = html("b");

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
  }

  /** Looks for a short win, while the cards celebrate. Any change to the game stops it. */
  async findShortest() {
    this.#shortest.textContent = "…";
    const found = await this.#controller.runJob("shortest_win", {});
    if (found) this.#shortest.textContent = found.moves ? amount(found.moves) : "–";
  }

  /** @param {View} view */
  async show({ status, stats }) {
    const isWon = status === "won";
    byId("win").hidden = byId("result-share").hidden = !isWon;
    byId("win-daily").hidden = true;
    const win = isWon && (await whileBusy(byId("win"), this.#controller.runJob("win", {})));
    if (!win) return;
    const { said, streak, help, challenge, link, daily } = win;
    byId("win-figures").replaceChildren(
      figure(RESULT.moves(), html("b", {}, amount(stats.moves))),
      figure(RESULT.shortest(), this.#shortest),
      ...(streak ? [figure(RESULT.streak(), html("b", {}, amount(streak)))] : []),
    );
    byId("win-notes").replaceChildren(
      ...said.map((sentence) => html("b", {}, plain(sentence))),
      html("div", {}, listOf(help.map(plain))),
    );
    byId("result-share").onclick = () => share(`${plain(challenge)} ${linkTo(link)}`);
    if (daily) await whileBusy(byId("win-daily"), this.#showDaily(daily));
  }

  /** @param {NonNullable<Win["daily"]>} daily */
  async #showDaily({ date, day }) {
    const won = plain(RESULT.daily[day === "won" ? "won" : "late"]({ date: dayName(date) }));
    Object.assign(byId("win-daily"), { textContent: won, hidden: false });
    // A history that cannot be read has its own notice.
    const calendar = await this.#controller.ask("calendar", {}).catch(() => undefined);
    if (!calendar) return;
    const streak = plain(DAILY.streak({ count: calendar.streak }));
    byId("win-daily").replaceChildren(won, html("br"), streak);
  }
}

/**
 * @param {Sentence} name
 * @param {HTMLElement} value
 */
function figure(name, value) {
  return html("li", {}, html("span", {}, `${plain(name)} `), value);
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

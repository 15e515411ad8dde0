// What a win adds to the result dialog: its figures, the shortest win found, and a challenge to share.

import { copy, linkTo } from "../../ui/clipboard.js";
import { byId, html, whileBusy } from "../../ui/dom.js";
import { amount } from "../../wording/names.js";
import { listOf, plain } from "../../wording/sentence.js";
import { RESULT } from "../../wording/words.js";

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

  /**
   * The dialog does not wait for what the history has to say.
   * @param {View} view
   */
  async show({ status, stats: { moves } }) {
    const isWon = status === "won";
    byId("win").hidden = byId("result-share").hidden = !isWon;
    byId("challenge").hidden = true;
    for (const id of ["win-figures", "win-notes"]) byId(id).replaceChildren();
    if (!isWon) return;
    byId("win-figures").append(
      figure(RESULT.moves(), html("b", {}, amount(moves))),
      figure(RESULT.shortest(), this.#shortest),
    );
    byId("result-share").onclick = null;
    const win = await whileBusy(byId("win"), this.#controller.runJob("win", {}));
    if (win && !byId("win-notes").hasChildNodes()) this.#add(win, moves);
  }

  /**
   * @param {Win} win
   * @param {number} moves
   */
  #add({ said, streak, hints, undos, challenge }, moves) {
    if (streak) byId("win-figures").append(figure(RESULT.streak(), html("b", {}, amount(streak))));
    const help = [RESULT.hints({ count: hints }), RESULT.undos({ count: undos })];
    byId("win-notes").prepend(
      ...said.map((sentence) => html("b", {}, plain(sentence))),
      html("div", {}, hints || undos ? listOf(help.map(plain)) : plain(RESULT.unaided())),
    );
    const text = `${plain(RESULT.challenge({ count: moves }))} ${linkTo(challenge)}`;
    byId("result-share").onclick = () => share(text);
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

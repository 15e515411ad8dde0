// Shows a puzzle, on a board that is not the game's.

import { Board } from "../../board/board.js";
import { Keyboard } from "../../board/keyboard.js";
import { Pointer } from "../../board/pointer.js";
import { BARE_TABLE, PILES } from "../../board/view.js";
import { actionNameOf, shortcutOf } from "../../game/commands.js";
import { byId, html, setAttribute, setText } from "../../ui/dom.js";
import { written } from "../../ui/messages.js";
import { showStock } from "../../ui/stock-strip.js";
import { spoken } from "../../wording/names.js";
import { plain } from "../../wording/sentence.js";
import { PRACTICE } from "../../wording/words.js";

/** @import { Operations, PracticeToday, PuzzleTurn, Sentence } from "../../bridge/messages.js" */
/** @typedef {Operations["practice_step"]["request"]} Step */
/** @import { App } from "../../game/app.js" */

export class PracticePanel {
  #root = html("div", { id: "practice-table", dir: "ltr", role: "toolbar" });
  board = new Board(this.#root);
  #app;
  #step;

  /**
   * @param {App} app
   * @param {(step: Step["step"], fields?: Pick<Step, "gesture" | "card">) => void} step
   * @param {Record<string, () => void>} actions under the names that they have in a game
   */
  constructor(app, step, actions) {
    this.#app = app;
    this.#step = step;
    const { board } = this;
    board.onAttempt = (gesture) => step("move", { gesture });
    board.onSpeak = speak;
    new Pointer(board);
    const tableKeys = new Keyboard(board).shortcuts;
    byId("practice").addEventListener("keydown", (event) => {
      const key = shortcutOf(event);
      const hasControl = event.ctrlKey || event.metaKey;
      // With no card to put back, Escape closes the dialog.
      const isOurs = key === "escape" ? board.selection : hasControl || app.settings.all.plainKeys;
      const run = (!hasControl && tableKeys[key]) || actions[actionNameOf(event)];
      if (!isOurs || !run || event.altKey) return;
      event.preventDefault();
      if (!(event.repeat && run === actions.hint)) board.inTurn(run);
    });
  }

  open() {
    const { renderer, playsOnOneTap } = this.#app.board;
    this.#root.setAttribute("aria-label", renderer.root.getAttribute("aria-label") ?? "");
    // The page has one table at a time.
    renderer.root.replaceChildren();
    byId("practice-felt").append(this.#root);
    this.board.playsOnOneTap = playsOnOneTap;
    this.board.renderer.fit();
    this.board.arrange(renderer.arrangement);
    this.#root.hidden = true;
    this.board.show(BARE_TABLE, "none");
    showStock(byId("practice-stock"), []);
    showButtons(undefined);
    byId("practice-day").replaceChildren();
    write([PRACTICE.preparing()]);
  }

  close() {
    const { root, piles } = this.#app.board.renderer;
    root.append(...PILES.map((pile) => piles[pile]));
    this.#root.remove();
    showStock(byId("practice-stock"), []);
  }

  /**
   * @param {PuzzleTurn} turn
   * @param {boolean} isNew
   */
  show(turn, isNew) {
    const { view, stock, title, said, state, pointsOut } = turn;
    this.#root.hidden = false;
    const strip = byId("practice-stock");
    showStock(strip, stock, (card) => this.#step("draw_to", { card }));
    if (isNew) {
      strip.hidden = !stock.length;
      // The table must not jump when the strip loses a row.
      strip.style.minHeight = "";
      strip.style.minHeight = `${strip.offsetHeight}px`;
      this.board.renderer.fit();
    }
    this.board.show(view, isNew ? "none" : "glide");
    if (pointsOut) this.board.pointOut(pointsOut);
    setText(byId("practice-title"), plain(title));
    speak(turn.spoken);
    if (state === "judging") return;
    write(said);
    showButtons(turn);
    if (isNew) byId("practice-title").focus();
  }

  /**
   * @param {PuzzleTurn | undefined} turn
   * @param {Sentence} why
   */
  refuse(turn, why) {
    if (turn) this.board.refuse(turn.view);
    // The verdict on a finished puzzle stays, whatever is tapped.
    if (turn && turn.state !== "open") speak([why]);
    else write([why]);
  }
}

/**
 * @param {PracticeToday} day
 * @param {PuzzleTurn} turn
 */
export function showDay({ results, said }, { number, state }) {
  const all = results.length;
  const count = number > all ? PRACTICE.extra({ number }) : PRACTICE.count({ number, all });
  setText(byId("practice-count"), plain(count));
  const marks = results.map((isSolved) => html("i", { "data-solved": `${isSolved}` }));
  byId("practice-marks").replaceChildren(...marks);
  const isDone = number === all && ["right", "answering", "shown"].includes(state);
  byId("practice-day").replaceChildren(
    ...(isDone ? said : []).map((it) => html("p", {}, plain(it))),
  );
}

/**
 * The style sheet chooses the buttons by the state.
 * @param {PuzzleTurn | undefined} turn
 */
function showButtons(turn) {
  const focused = document.activeElement;
  const { dataset } = byId("practice");
  const isJustSolved = turn?.state === "right" && dataset.attempt !== "right";
  dataset.attempt = turn?.state ?? "";
  for (const id of ["practice-undo", "practice-back"])
    setAttribute(byId(id), "aria-disabled", turn?.canGoBack ? undefined : "true");
  setAttribute(byId("practice-on"), "aria-disabled", turn?.state === "shown" ? "true" : undefined);
  const help = turn?.state === "right" ? 2 : Math.min(2, turn?.helpGiven ?? 0);
  setText(byId("practice-help"), plain(PRACTICE.help[help]()));
  if (isJustSolved) byId("practice-next").focus();
  else if (!focused?.getClientRects().length)
    byId(turn?.state === "answering" ? "practice-on" : "practice-title").focus();
}

/** @param {Sentence[]} said */
function write(said) {
  const words = html("span", {}, ...written(said));
  if (words.textContent !== byId("practice-text").textContent)
    byId("practice-text").replaceChildren(words);
}

/** @param {Sentence[]} said */
export function speak(said) {
  if (said.length)
    byId("practice-voice").replaceChildren(html("span", {}, said.map(spoken).join(" ")));
}

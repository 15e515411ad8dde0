// Shows a puzzle, on a board that is not the game's.

import { Board } from "../../board/board.js";
import { Keyboard } from "../../board/keyboard.js";
import { Pointer } from "../../board/pointer.js";
import { BARE_TABLE, PILES } from "../../board/view.js";
import { shortcutOf } from "../../game/commands.js";
import { byId, html, setAttribute, setText } from "../../ui/dom.js";
import { written } from "../../ui/messages.js";
import { showStock } from "../../ui/stock-strip.js";
import { spoken } from "../../wording/names.js";
import { plain } from "../../wording/sentence.js";
import { PRACTICE } from "../../wording/words.js";

/** @import { DrillTurn, Sentence, Step } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/**
 * @typedef {object} Inputs
 * @property {(fields: Pick<Step, "step" | "gesture" | "card">) => void} step
 * @property {(task: () => unknown) => void} inOrder
 * @property {(pile: string | undefined) => Promise<Sentence | undefined>} ask
 */

export class PracticePanel {
  #root = html("div", { id: "practice-table", dir: "ltr", role: "toolbar" });
  #board = new Board(this.#root);
  #app;
  #inputs;

  /**
   * @param {App} app
   * @param {Inputs} inputs
   */
  constructor(app, inputs) {
    this.#app = app;
    this.#inputs = inputs;
    const board = this.#board;
    board.inTurn = inputs.inOrder;
    board.onAttempt = (gesture) => inputs.step({ step: "move", gesture });
    board.onSpeak = speak;
    board.onAsk = async (pile, before) => speak(before.concat((await inputs.ask(pile)) ?? []));
    new Pointer(board);
    const undo = () => inputs.step({ step: "undo" });
    /** @type {Record<string, () => void>} */
    const keys = {
      ...new Keyboard(board).shortcuts,
      u: undo,
      h: () => inputs.step({ step: "help" }),
    };
    byId("practice").addEventListener("keydown", (event) => {
      const key = shortcutOf(event);
      const hasControl = event.ctrlKey || event.metaKey;
      // With no card to put back, Escape closes the dialog.
      const isOurs = key === "escape" ? board.selection : app.settings.all.plainKeys;
      const run = hasControl ? key === "z" && undo : isOurs && keys[key];
      if (!run || event.altKey) return;
      event.preventDefault();
      inputs.inOrder(run);
    });
  }

  open() {
    const { renderer, playsOnOneTap } = this.#app.board;
    this.#root.setAttribute("aria-label", renderer.root.getAttribute("aria-label") ?? "");
    // The page has one table at a time.
    renderer.root.replaceChildren();
    byId("practice-felt").append(this.#root);
    this.#board.playsOnOneTap = playsOnOneTap;
    this.#board.renderer.fit();
    this.#board.arrange(renderer.arrangement);
    this.#root.hidden = true;
    this.#board.show(BARE_TABLE, "none");
    showStock(byId("practice-stock"), []);
    this.#showButtons(undefined);
    write([PRACTICE.preparing()]);
  }

  close() {
    const { root, piles } = this.#app.board.renderer;
    root.append(...PILES.map((pile) => piles[pile]));
    this.#root.remove();
    showStock(byId("practice-stock"), []);
  }

  /**
   * @param {DrillTurn} turn
   * @param {boolean} isNew
   */
  show(turn, isNew) {
    const { view, stock, title, said, state, pointsOut, number, aDay } = turn;
    this.#root.hidden = false;
    const strip = byId("practice-stock");
    showStock(strip, stock, (card) => this.#inputs.step({ step: "draw_to", card }));
    if (isNew) {
      strip.hidden = !stock.length;
      // The table must not jump when the strip loses a row.
      strip.style.minHeight = "";
      strip.style.minHeight = `${strip.offsetHeight}px`;
      this.#board.renderer.fit();
    }
    this.#board.show(view, isNew ? "none" : "glide");
    if (pointsOut) this.#board.pointOut(pointsOut);
    setText(byId("practice-title"), plain(title));
    const count =
      number > aDay ? PRACTICE.extra({ number }) : PRACTICE.count({ number, all: aDay });
    setText(byId("practice-count"), plain(count));
    speak(turn.spoken);
    if (state === "judging") return;
    write(said);
    this.#showButtons(turn);
    if (isNew) byId("practice-title").focus();
  }

  /**
   * @param {DrillTurn | undefined} turn
   * @param {Sentence} why
   */
  refuse(turn, why) {
    if (turn) this.#board.refuse(turn.view);
    // The verdict on a finished puzzle stays, whatever is tapped.
    if (turn && turn.state !== "open") speak([why]);
    else write([why]);
  }

  /** @param {DrillTurn | undefined} turn */
  #showButtons(turn) {
    const isOver = turn?.state === "right" || turn?.state === "shown";
    const isOn = turn?.state === "open" || turn?.state === "wrong";
    const hadFocus = document.activeElement?.closest("#practice .buttons");
    byId("practice").dataset.drill = turn?.state ?? "";
    byId("practice-undo").hidden = byId("practice-help").hidden = !isOn;
    byId("practice-next").hidden = !isOver;
    setText(
      byId("practice-undo"),
      plain(turn?.state === "wrong" ? PRACTICE.again() : PRACTICE.undo()),
    );
    setAttribute(byId("practice-undo"), "aria-disabled", turn?.canUndo ? undefined : "true");
    setText(byId("practice-help"), plain(PRACTICE.help[Math.min(2, turn?.helpGiven ?? 0)]()));
    if (isOver) byId("practice-next").focus();
    else if (hadFocus && !isOn) byId("practice-title").focus();
  }
}

/** @param {Sentence[]} said */
function write(said) {
  const words = html("span", {}, ...written(said));
  if (words.textContent !== byId("practice-text").textContent)
    byId("practice-text").replaceChildren(words);
}

/** @param {Sentence[]} said */
function speak(said) {
  if (said.length)
    byId("practice-voice").replaceChildren(html("span", {}, said.map(spoken).join(" ")));
}

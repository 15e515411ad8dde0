// The one dialog for both endings.

import { celebrate } from "../board/celebration.js";
import { byId } from "../dom.js";
import { openDialog } from "./dialogs.js";
import { speak, toast } from "./messages.js";

/** @import { Table } from "../board/table.js" */
/** @import { Change } from "../controller.js" */
/** @import { View } from "../view.js" */

export class Result {
  #table;
  #dialog = byId("result", HTMLDialogElement);
  #stopCelebrating = () => {};

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Change} change */
  update({ view, before, cause }) {
    this.#stopCelebrating();
    if (view.status === "playing") return this.#dialog.close();
    if (view.status === "won" && cause === "move") {
      speak("You won!");
      this.#stopCelebrating = celebrate(this.#table, () => this.#open(view));
    } else if (view.status === "stuck" && cause === "resume") {
      toast("This game is stuck: no move leads anywhere.", { stays: true });
    } else if (before?.status !== view.status || cause === "open") {
      this.#open(view);
    }
  }

  /** @param {View} view */
  #open({ status, stats, score }) {
    const won = status === "won";
    this.#dialog.dataset.ending = status;
    byId("result-title").textContent = won ? "You won!" : "You’re stuck";
    const text = won
      ? `All 52 cards are home, in ${stats.moves.toLocaleString("en")} moves.`
      : "No sequence of moves can turn up a card, play one from the waste or bring more home.";
    byId("result-text").textContent = score === null ? text : `${text} Score: ${score}.`;
    openDialog("result");
    byId(won ? "result-new" : "result-undo").focus();
  }
}

// The one dialog for both endings.

import { celebrate } from "../../board/celebration.js";
import { openDialog } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { speak, toast } from "../../ui/messages.js";
import { plain } from "../../wording/sentence.js";
import { amount } from "../../wording/table.js";
import { RESULT } from "../../wording/words.js";

/** @import { View } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function result({ game, board }) {
  const dialog = byId("result", HTMLDialogElement);
  let stopCelebrating = () => {};

  game.onChange(({ view, events }) => {
    stopCelebrating();
    if (view.status === "playing") return dialog.close();
    if (events.includes("won") && events.includes("moved")) {
      speak(RESULT.won());
      stopCelebrating = celebrate(board.table, () => open(view));
    } else if (events.includes(view.status)) {
      open(view);
    } else if (events.includes("resumed")) {
      if (view.status === "stuck") toast(RESULT.stillStuck(), { stays: true });
      else if (!document.querySelector("dialog[open]")) open(view);
    }
  });

  /** @param {View} view */
  function open({ status, stats, score, balance }) {
    const won = status === "won";
    dialog.dataset.ending = status;
    byId("result-title").textContent = plain(won ? RESULT.won() : RESULT.stuck());
    const said = [won ? RESULT.allHome({ count: stats.moves }) : RESULT.noProgress()];
    if (balance !== null) said.push(RESULT.balance({ amount: amount(balance) }));
    else if (score !== null) said.push(RESULT.score({ amount: amount(score) }));
    byId("result-text").textContent = said.map(plain).join(" ");
    openDialog("result");
    byId(won ? "result-new" : "result-undo").focus();
  }
}

// The one dialog for both endings.

import { celebrate } from "../../board/celebration.js";
import { afterPanels, openDialog } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { speak } from "../../ui/messages.js";
import { showIf } from "../../ui/status.js";
import { amount } from "../../wording/names.js";
import { plain } from "../../wording/sentence.js";
import { RESULT } from "../../wording/words.js";
import { findShortest, showWin } from "./win.js";

/** @import { View } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

// A tap that was meant for the table may still be on its way.
const DEAF_MS = 450;

/** @param {App} app */
export function result({ controller, board, actions, openers }) {
  const dialog = byId("result", HTMLDialogElement);
  let stopCelebrating = () => {};

  actions.result = announce;
  dialog.addEventListener("stale", announce);
  controller.on("change", ({ view, events }) => {
    const isFirst = events.includes("started");
    stopCelebrating();
    showIf("stuck", view.status === "stuck");
    showIf("won", view.status === "won" && !events.includes("moved"));
    if (view.status === "won" && !view.isReplay) findShortest(controller);
    if (view.status === "playing") dialog.close();
    else if (events.includes("won") && events.includes("moved") && !view.isReplay) {
      speak(RESULT.won());
      stopCelebrating = celebrate(board.renderer, announce);
    } else if (events.includes(view.status)) announce();
    else if (isFirst && view.status === "stuck") speak(RESULT.stillStuck());
  });

  // The balance, and a link's being the daily deal, may come a moment later.
  controller.on("update", ({ view }, op) => op === "catch_up" && dialog.open && describe(view));

  function announce() {
    afterPanels(() =>
      controller.inTurn(() => {
        const { view } = controller;
        if (!view || view.status === "playing") return;
        showIf("won", view.status === "won");
        if (document.querySelector("dialog[open]:not(#result)")) return;
        if (view.isReplay) return void openers.review?.(controller.save, true);
        byId("challenge").hidden = byId("win-in-a-row").hidden = true;
        for (const id of ["win-notes", "win-daily"]) byId(id).replaceChildren();
        describe(view);
        openDialog("result");
        // On no button, so that a key meant for the table presses none.
        byId("result-title").focus();
        dialog.classList.add("deaf");
        setTimeout(() => dialog.classList.remove("deaf"), DEAF_MS);
      }),
    );
  }

  /** @param {View} view */
  function describe(view) {
    const { status, stats, score, balance } = view;
    const won = status === "won";
    dialog.dataset.ending = status;
    byId("result-title").textContent = plain(won ? RESULT.won() : RESULT.stuck());
    const said = [won ? RESULT.allHome({ count: stats.moves }) : RESULT.noProgress()];
    if (balance !== null) said.push(RESULT.balance({ amount: amount(balance) }));
    else if (score !== null) said.push(RESULT.score({ amount: amount(score) }));
    byId("result-text").textContent = said.map(plain).join(" ");
    showWin(controller, view);
  }
}

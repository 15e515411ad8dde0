// An error, tried again. Its advice stays on the table until the better moves are played.

import { byId } from "../../ui/dom.js";
import { speak, toast, written } from "../../ui/messages.js";
import { showIf } from "../../ui/status.js";
import { showStock } from "../../ui/stock-strip.js";
import { language } from "../../wording/catalogue.js";

/** @import { RetryState } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function retry({ controller, board, actions }) {
  /** @type {RetryState | undefined} */
  let current;
  let isShowing = false;

  controller.on("change", async ({ view, events }) => {
    current = undefined;
    if (events.includes("opened")) isShowing = false;
    if (!view.isRetry) return;
    current = await controller.runJob("retry", {});
    if (!current?.isOver) return current && tell(current);
    const { said } = current;
    // A turn of its own would cut short the ending.
    if (view.status !== "playing") return hide();
    if ((await controller.send("end_retry", {})) && said.length) toast(said, { stays: true });
  });

  controller.on("update", ({ view }) => view.isRetry || hide());
  language.addEventListener(
    "change",
    () => controller.view?.isRetry && current?.isOver === false && tell(current),
  );

  function hide() {
    showIf("retry", false);
    showStock(byId("retry-stock"), []);
  }

  /** @param {RetryState} state */
  function tell({ said, advice, backTo, stock }) {
    showStock(byId("retry-stock"), stock);
    const isAdvising = isShowing && advice !== null;
    const words = isAdvising ? [advice.said] : said;
    if (isAdvising && !board.isHolding) board.pointOut(advice.move);
    byId("retry-text").replaceChildren(...written(words));
    showIf("retry-show", !isShowing && advice !== null);
    showIf("retry-back", backTo !== null);
    showIf("retry", true);
    speak(words, { after: true });
  }

  actions.showBetter = () => {
    if (!current || isShowing) return;
    isShowing = true;
    tell(current);
    controller.send("note_help", { help: current.help });
  };
  actions.retryAgain = () => {
    const to = current?.backTo;
    if (typeof to === "number") controller.send("rewind", { to });
  };
  actions.endRetry = () => controller.send("end_retry", {});
}

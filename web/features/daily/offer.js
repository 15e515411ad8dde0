// Offers today's deal, once, to someone who played yesterday's.

import { isFirstTime } from "../../storage/values.js";
import { localDate } from "../../ui/dates.js";
import { toast } from "../../ui/messages.js";
import { DAILY } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function dailyOffer({ controller, actions }) {
  let checkedOn = "";

  controller.on("update", (_, op) => op === "catch_up" && check());
  document.addEventListener("visibilitychange", () => document.hidden || check());

  async function check() {
    const today = localDate(new Date());
    if (checkedOn === today || !controller.view) return;
    checkedOn = today;
    const found = await controller.runJob("today", {}, { until: "done" });
    if (!(found?.isAwaited && isFirstTime("dailyOffered", today))) return;
    toast(DAILY.offer(), {
      stays: true,
      actions: [{ label: DAILY.play(), run: actions.playToday }],
    });
  }
}

// Keeps "Can I still win?" answered in the status bar.

import { byId, setText } from "../../ui/dom.js";
import { speak } from "../../ui/messages.js";
import { language } from "../../wording/catalogue.js";
import { plain } from "../../wording/sentence.js";
import { COACH } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function liveCoach({ controller, settings }) {
  const label = byId("live");
  let search = new AbortController();
  let lastVerdict = "";

  controller.on("change", refresh);
  language.addEventListener("change", refresh);
  settings.watch(() => {
    if (label.hidden === !settings.all.liveCoach) return;
    label.hidden = !settings.all.liveCoach;
    refresh();
  });
  return { refresh, pause: () => search.abort() };

  async function refresh() {
    search.abort();
    if (label.hidden) return;
    search = new AbortController();
    // A won game leaves nothing to tell.
    if (controller.view?.status === "won") return setText(label, "");
    setText(label, plain(COACH.liveLooking()));
    const { signal } = search;
    const reply = await controller.runJob("ask_coach", { effort: 0, isLive: true }, { signal });
    if (reply === undefined) return;
    if (reply?.help) controller.send("note_help", { help: reply.help });
    const verdict = reply?.verdict ?? "waiting";
    const words = COACH[verdict]();
    setText(label, plain(words));
    if (verdict !== lastVerdict) speak(words, { after: true });
    lastVerdict = verdict;
  }
}

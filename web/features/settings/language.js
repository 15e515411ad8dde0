// Follows the choice of language, and says again what is on screen.

import { refreshDialogs, reportIn } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { clearToast, notice } from "../../ui/messages.js";
import { showStatus } from "../../ui/status.js";
import { language } from "../../wording/catalogue.js";
import { LOADING } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function languageSetting({ settings, board }) {
  /** @type {unknown} */
  let choice;
  const follow = async () => {
    choice = settings.all.language;
    saved = list.value;
    const hasLoaded = await language.use(choice);
    reportIn("settings", hasLoaded ? [] : LOADING.noLanguage());
    if (!hasLoaded && !byId("settings", HTMLDialogElement).open) notice(LOADING.noLanguage());
  };
  const list = byId("language", HTMLSelectElement);
  // The settings hear of a choice only once it has loaded, so one that fails is never saved.
  let saved = list.value;
  list.onchange = async (event) => {
    event.stopPropagation();
    const chosen = list.value;
    const hasLoaded = await language.use(chosen);
    if (chosen !== list.value) return;
    if (!hasLoaded) list.value = saved;
    choice = saved = list.value;
    list.form?.dispatchEvent(new Event("change"));
    reportIn("settings", hasLoaded ? [] : LOADING.noLanguage());
  };
  settings.watch(() => settings.all.language === choice || follow());
  addEventListener("languagechange", follow);
  language.addEventListener("change", () => {
    clearToast();
    byId("voice").replaceChildren();
    board.arrange(board.renderer.arrangement);
    showStatus(board.view);
    refreshDialogs();
  });
}

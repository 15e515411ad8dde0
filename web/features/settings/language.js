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
  const list = byId("language", HTMLSelectElement);
  let saved = list.value;
  const follow = async () => {
    saved = list.value;
    const hasLoaded = await language.use(saved);
    reportIn("settings", hasLoaded ? [] : LOADING.noLanguage());
    if (!hasLoaded && !byId("settings", HTMLDialogElement).open) notice(LOADING.noLanguage());
  };
  // The settings hear of a choice only once it has loaded, so one that fails is never saved.
  list.onchange = async (event) => {
    event.stopPropagation();
    const chosen = list.value;
    const hasLoaded = await language.use(chosen);
    if (chosen !== list.value) return;
    saved = list.value = hasLoaded ? chosen : saved;
    list.form?.dispatchEvent(new Event("change"));
    reportIn("settings", hasLoaded ? [] : LOADING.noLanguage());
  };
  follow();
  settings.watch(() => settings.all.language === saved || follow());
  addEventListener("languagechange", follow);
  language.addEventListener("change", () => {
    clearToast();
    byId("voice").replaceChildren();
    board.arrange(board.renderer.arrangement);
    showStatus(board.view);
    refreshDialogs();
  });
}

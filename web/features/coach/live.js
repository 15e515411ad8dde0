// Keeps "Can I still win?" answered in the status bar.

import { byId, setText } from "../../ui/dom.js";
import { speak } from "../../ui/messages.js";
import { language } from "../../wording/catalogue.js";
import { plain } from "../../wording/sentence.js";
import { COACH } from "../../wording/words.js";

/** @import { Controller } from "../../game/controller.js" */

export class LiveCoach {
  #controller;
  #label = byId("live");
  #search = new AbortController();
  #lastVerdict = "";

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    controller.on("change", () => this.refresh());
    language.addEventListener("change", () => this.refresh());
  }

  /** @param {boolean} on */
  turn(on) {
    if (on === !this.#label.hidden) return;
    this.#label.hidden = !on;
    this.refresh();
  }

  pause() {
    this.#search.abort();
  }

  async refresh() {
    this.pause();
    if (this.#label.hidden) return;
    this.#search = new AbortController();
    // A won game leaves nothing to tell.
    if (this.#controller.view?.status === "won") return setText(this.#label, "");
    setText(this.#label, plain(COACH.liveLooking()));
    const reply = await this.#controller.runJob(
      "ask_coach",
      { effort: 0, isLive: true },
      { signal: this.#search.signal },
    );
    if (!reply) return;
    if (reply.help) this.#controller.send("note_help", { help: reply.help });
    const words = COACH[reply.verdict]();
    setText(this.#label, plain(words));
    if (reply.verdict !== this.#lastVerdict) speak(words, { after: true });
    this.#lastVerdict = reply.verdict;
  }
}

// The player's settings. The form in index.html names them and gives their defaults.

import { byId } from "../dom.js";
import { settingsSlot } from "../storage/slots.js";

export class Settings {
  #form = byId("settings-form", HTMLFormElement);
  /** @type {(() => void)[]} */
  #listeners = [];

  constructor() {
    this.#show(settingsSlot.read() ?? {});
    this.#form.addEventListener("change", () => {
      settingsSlot.write(this.all);
      this.#notify();
    });
    this.watch(() => {
      const isVegas = this.all.score === "vegas";
      byId("passes-choice", HTMLFieldSetElement).disabled = isVegas;
      byId("carry-switch").hidden = !isVegas;
    });
    settingsSlot.watch(() => this.#show(settingsSlot.read() ?? {}));
  }

  get #inputs() {
    return [...this.#form.querySelectorAll("input")];
  }

  /** @returns {Record<string, string | boolean>} */
  get all() {
    return Object.fromEntries(
      this.#inputs
        .filter(({ type, checked }) => type === "checkbox" || checked)
        .map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : value]),
    );
  }

  /** @param {() => void} listener called now, and after each change */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {Record<string, unknown>} values */
  replace(values) {
    this.#show(values);
    settingsSlot.write(this.all);
  }

  /** @param {Record<string, unknown>} values */
  #show(values) {
    this.#form.reset();
    for (const input of this.#inputs) {
      const value = values[input.name];
      if (input.type === "checkbox" && typeof value === "boolean") input.checked = value;
      if (input.type === "radio" && value === input.value) input.checked = true;
    }
    this.#notify();
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}

// The player's settings. The form in the Settings panel names them and gives their defaults.

import { trouble } from "../storage/local.js";
import { format1, storedSettings } from "../storage/values.js";
import { byId } from "../ui/dom.js";

export class Settings {
  /** @type {Record<string, string | boolean>} */
  all = {};
  #form = byId("settings-form", HTMLFormElement);
  /** @type {(() => void)[]} */
  #listeners = [];

  constructor() {
    const earlier = format1.settings.read();
    this.#show({ ...earlier, ...storedSettings.read() });
    if (earlier && storedSettings.write(this.all)) format1.settings.discard();
    this.#form.addEventListener("change", () => {
      this.#readForm();
      this.#store();
    });
    storedSettings.watch(() => this.#show(storedSettings.read() ?? {}));
  }

  get rules() {
    const { draw, passes, score } = this.all;
    return { draw: `${draw}`, passes: `${passes}`, score: `${score}` };
  }

  get dealsPlainGames() {
    const rules = this.#form.querySelectorAll("[data-rule] input:checked");
    return [...rules].every((input) => input.hasAttribute("checked"));
  }

  /** @param {() => void} listener called now, and after each change */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {Record<string, unknown>} values */
  replace(values) {
    this.#show(values);
    this.#store();
  }

  #store() {
    if (!storedSettings.write(this.all)) trouble.report({ kind: "settingsUnsaved" });
  }

  /** @param {Record<string, unknown>} values */
  #show(values) {
    this.#form.reset();
    for (const input of this.#form.querySelectorAll("input")) {
      const value = values[input.name];
      if (input.type === "checkbox" && typeof value === "boolean") input.checked = value;
      if (input.type === "radio" && value === input.value) input.checked = true;
    }
    for (const select of this.#form.querySelectorAll("select")) {
      for (const option of select.options) option.selected ||= option.value === values[select.name];
    }
    this.#readForm();
  }

  #readForm() {
    this.all = Object.fromEntries([...new FormData(this.#form)].map(([k, v]) => [k, `${v}`]));
    for (const { name, type, checked } of this.#form.querySelectorAll("input")) {
      if (type === "checkbox") this.all[name] = checked;
    }
    for (const listener of this.#listeners) listener();
  }
}

// What the page says: aloud to screen readers, in passing, or until dismissed.

import { language } from "../wording/catalogue.js";
import { cardName, spoken as inWords } from "../wording/names.js";
import { partsOf, plain } from "../wording/sentence.js";
import { GAME } from "../wording/words.js";
import { byId, html } from "./dom.js";
import { suitIcon } from "./suits.js";

/** @import { Sentence } from "../bridge/messages.js" */

/** @typedef {Sentence | Sentence[]} Said */
/** @typedef {{label: Sentence, run: () => void}} Action */

const TOAST_MS = 3000;
const TOAST_MS_PER_CHARACTER = 50;
/** @type {Record<string, string>} */
const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

const voice = byId("voice");
const toastBox = byId("toast");
/** @type {Said} */
let lastSpoken = [];
/** @type {number | undefined} */
let toastTimer;
let toastGone = () => {};

/**
 * Sentences with their suit signs drawn as shapes, since some phones turn the characters into emoji.
 * @param {Said} said
 */
export function written(said) {
  const parts = [said].flat().flatMap((sentence, at) => [at ? " " : "", ...partsOf(sentence)]);
  return parts.map((part) => {
    if (typeof part === "string") return part;
    const [rank, suit] = part.card;
    const named = {
      class: `chip suit-${suit}`,
      translate: "no",
      "data-names": part.card,
      role: "img",
      "aria-label": cardName(part.card),
    };
    const copyable = html("span", { class: "unseen" }, SIGNS[suit]);
    return html("span", named, rank.replace("T", "10"), suitIcon(suit), copyable);
  });
}

/**
 * @param {Said} [said] by default, the last thing said
 * @param {{after?: boolean}} [options] `after` adds to what is being said
 */
export function speak(said = lastSpoken, { after = false } = {}) {
  const words = [said].flat().map(inWords).join(" ");
  if (!words) return;
  lastSpoken = after ? [lastSpoken, said].flat() : said;
  // A new node, so that the same words twice are spoken twice.
  voice.replaceChildren(...(after ? voice.childNodes : []), html("span", {}, `${words} `));
}

/**
 * @param {Said} said
 * @param {{actions?: Action[], stays?: boolean, isButton?: boolean, spoken?: Said}} [options]
 *   `stays` keeps it until the next move; with `isButton`, a tap anywhere on it is its action
 */
export function toast(said, { actions = [], stays = false, isButton = false, spoken = said } = {}) {
  clearToast();
  toastBox.replaceChildren(html("p", {}, ...written(said)));
  for (const { label, run } of actions) {
    const press = () => {
      clearToast();
      run();
    };
    toastBox.append(button(label, press));
  }
  const dismiss = Object.assign(button("×", clearToast, GAME.dismiss()), { className: "dismiss" });
  if (stays) toastBox.append(dismiss);
  toastBox.classList.toggle("is-button", isButton);
  toastBox.hidden = false;
  speak(spoken);
  const length = toastBox.textContent?.length ?? 0;
  if (!stays) toastTimer = setTimeout(clearToast, TOAST_MS + length * TOAST_MS_PER_CHARACTER);
}

/** @param {() => void} listener also called before each new toast */
export function onToastGone(listener) {
  toastGone = listener;
}

export function clearToast() {
  clearTimeout(toastTimer);
  toastGone();
  if (toastBox.hidden) return;
  rescueFocus(toastBox);
  toastBox.hidden = true;
  toastBox.replaceChildren();
}

/**
 * @param {Sentence} sentence
 * @param {Action} [action]
 * @returns {() => void} takes it away
 */
export function notice(sentence, action) {
  const words = html("p", {}, ...written(sentence));
  const notices = byId("notices");
  for (const shown of [...notices.children]) {
    if (shown.firstChild?.textContent === words.textContent) shown.remove();
  }
  const box = html("div", { class: "message", role: "alert" });
  const shown = new AbortController();
  const dismiss = () => {
    shown.abort();
    rescueFocus(box);
    box.remove();
  };
  const fill = () =>
    box.replaceChildren(
      html("p", {}, ...written(sentence)),
      ...(action ? [button(action.label, action.run)] : []),
      button(GAME.ok(), dismiss),
    );
  fill();
  language.addEventListener("change", fill, { signal: shown.signal });
  notices.append(box);
  return dismiss;
}

/**
 * @param {Sentence | string} label
 * @param {() => unknown} onclick
 * @param {Sentence} [name] for a screen reader, if the label says too little
 */
export function button(label, onclick, name) {
  const named = { type: "button", ...(name && { "aria-label": plain(name) }) };
  const words = typeof label === "string" ? label : plain(label);
  return Object.assign(html("button", named, words), { onclick });
}

/**
 * Hands the focus to the table if it is inside something that is about to go.
 * @param {Element} leaving
 */
export function rescueFocus(leaving) {
  const tabStop = document.querySelector('[data-pile][tabindex="0"]');
  if (leaving.contains(document.activeElement) && tabStop instanceof HTMLElement) tabStop.focus();
}

// What the page says: aloud to screen readers, in passing, or until dismissed.

import { suitIcon } from "../board/faces.js";
import { cardName } from "../board/names.js";
import { byId, html } from "../dom.js";

/** @typedef {{label: string, run: () => void}} Action */

const CARD = /((?:10|[A2-9JQK])[♣♦♥♠])/;
const TOAST_MS = 3000;
const TOAST_MS_PER_CHARACTER = 50;
const TOAST_WITH_ACTION_MS = 10_000;

const voice = byId("voice");
const toastBox = byId("toast");
let lastSpoken = "";
/** @type {number | undefined} */
let toastTimer;

/** @param {string} label as the engine writes it: 10♦ */
function notationOf(label) {
  return label.slice(0, -1).replace("10", "T") + "CDHS"["♣♦♥♠".indexOf(label.slice(-1))];
}

/**
 * Text with its suit signs drawn as shapes, since some phones turn the characters into emoji.
 * @param {string} text
 */
export function withCards(text) {
  return text.split(CARD).map((part, index) => {
    if (index % 2 === 0) return part;
    const card = notationOf(part);
    const named = { class: `chip suit-${card[1]}`, role: "img", "aria-label": cardName(card) };
    const copyable = html("span", { class: "unseen" }, part.slice(-1));
    return html("span", named, part.slice(0, -1), suitIcon(card[1]), copyable);
  });
}

/**
 * @param {string} [text] by default, the last thing said
 * @param {{after?: boolean}} [options] `after` adds to what is being said
 */
export function speak(text = lastSpoken, { after = false } = {}) {
  if (!text) return;
  lastSpoken = text;
  const words = text.replace(new RegExp(CARD, "g"), (label) => cardName(notationOf(label)));
  // A new node, so that the same words twice are spoken twice.
  voice.replaceChildren(...(after ? voice.childNodes : []), html("span", {}, `${words} `));
}

/**
 * @param {string} text
 * @param {{action?: Action, stays?: boolean, spoken?: string}} [options]
 *   `stays` keeps it until the next move
 */
export function toast(text, { action, stays = false, spoken = text } = {}) {
  clearToast();
  toastBox.replaceChildren(html("p", {}, ...withCards(text)));
  if (action) toastBox.append(actionButton(action, clearToast));
  toastBox.hidden = false;
  speak(spoken);
  if (stays) return;
  const ms = action ? TOAST_WITH_ACTION_MS : TOAST_MS + text.length * TOAST_MS_PER_CHARACTER;
  toastTimer = setTimeout(() => toastBox.matches(":focus-within") || clearToast(), ms);
}

export function clearToast() {
  clearTimeout(toastTimer);
  if (toastBox.hidden) return;
  rescueFocus(toastBox);
  toastBox.hidden = true;
  toastBox.replaceChildren();
  byId("messages").classList.remove("high");
}

/** Moves the messages to the top of the table if they would cover a marked card. */
export function uncoverMarks() {
  const box = toastBox.getBoundingClientRect();
  const covers = [...document.querySelectorAll("[data-mark]")].some((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return (top + bottom) / 2 > box.top && right > box.left && left < box.right;
  });
  byId("messages").classList.toggle("high", covers);
}

/**
 * @param {string} text
 * @param {Action} [action]
 */
export function notice(text, action) {
  const notices = byId("notices");
  for (const shown of [...notices.children]) {
    if (shown.firstChild?.textContent === text) shown.remove();
  }
  const box = html("div", { class: "message", role: "alert" }, html("p", {}, ...withCards(text)));
  const dismiss = () => {
    rescueFocus(box);
    box.remove();
  };
  if (action) box.append(actionButton(action, () => {}));
  box.append(actionButton({ label: "OK", run: () => {} }, dismiss));
  notices.append(box);
}

/**
 * @param {Action} action
 * @param {() => void} before
 */
function actionButton({ label, run }, before) {
  const button = html("button", { type: "button" }, label);
  button.onclick = () => {
    before();
    run();
  };
  return button;
}

/**
 * Hands the focus to the table if it is inside something that is about to go.
 * @param {Element} leaving
 */
export function rescueFocus(leaving) {
  const tabStop = document.querySelector('[data-pile][tabindex="0"]');
  if (leaving.contains(document.activeElement) && tabStop instanceof HTMLElement) tabStop.focus();
}

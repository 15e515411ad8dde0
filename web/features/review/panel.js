// Shows a review in its panel.

import { byId, html, setAttribute, setText } from "../../ui/dom.js";
import { written } from "../../ui/messages.js";
import { showStock } from "../../ui/stock-strip.js";
import { spoken } from "../../wording/names.js";
import { plain } from "../../wording/sentence.js";
import { REVIEW } from "../../wording/words.js";
import { ERRORS } from "./state.js";

/** @import { Mark, Sentence } from "../../bridge/messages.js" */
/** @import { Graph } from "./graph.js" */
/** @import { ReviewState } from "./state.js" */

/** Errors come first, and luck last. */
const ORDER = [...ERRORS, "losing", "good", "unlucky", "lucky"];
const LUCK = ["lucky", "unlucky"];

/**
 * Where each of the step buttons leads.
 * @param {ReviewState} state
 * @returns {Record<string, number>}
 */
export function stepsOf({ wanted, moves, marks }) {
  const places = marks.map(({ at }) => at);
  return {
    previousMark: Math.max(0, ...places.filter((at) => at < wanted)),
    back: Math.max(0, wanted - 1),
    on: Math.min(moves, wanted + 1),
    nextMark: Math.min(moves, ...places.filter((at) => at > wanted)),
  };
}

/**
 * @param {ReviewState} state
 * @param {Graph} graph
 */
export function showReview(state, graph) {
  const { at, moves, chances, marks, hiddenCards, looking } = state;
  graph.draw(moves, chances, marks);
  graph.point(state.wanted);
  const here = inOrder(marks.filter((mark) => mark.at === at));
  const isAboutNext = here.some(({ kind }) => ![...LUCK, "gaveUp"].includes(kind));
  const afterMove = at ? REVIEW.place({ move: at, moves }) : REVIEW.theDeal();
  const place = [isAboutNext ? REVIEW.beforeMove({ move: at + 1 }) : afterMove];
  byId("review-moves", HTMLSelectElement).selectedIndex = state.wanted;
  showStock(byId("review-stock"), state.position.stock);
  if (at < chances.length) place.push(REVIEW.chance({ percent: Math.round(100 * chances[at]) }));
  byId("review-place").replaceChildren(...place.map((part) => html("span", {}, plain(part))));
  graph.slider.setAttribute("aria-valuetext", place.map(plain).join(". "));
  for (const [name, to] of Object.entries(stepsOf(state))) {
    const button = document.querySelector(`[data-step="${name}"]`);
    if (button) setAttribute(button, "aria-disabled", to === state.wanted ? "true" : undefined);
  }

  const news = hiddenCards && !hiddenCards.mark && !hiddenCards.isVerdict ? [hiddenCards.said] : [];
  const said = here.length ? here.flatMap((mark) => mark.said) : state.position.said;
  const verdict = hiddenCards?.isVerdict ? hiddenCards.said : (state.verdict ?? REVIEW.working());
  say("review-verdict", [state.isReplay ? REVIEW.replay({ count: moves }) : verdict]);
  byId("graph").classList.toggle("growing", !(state.isWhole || state.isReplay));
  say("review-note", looking === undefined ? [...news, ...said] : [REVIEW.looking()]);
  showList(state);

  const isError = here.some(({ kind }) => ERRORS.includes(kind));
  offer("review-practise", state.example === at, graph);
  offer("review-try", isError, graph);
  offer("review-branch", !isError && here.some(({ kind }) => kind === "losing"), graph);
  offer("review-look", !hiddenCards && !state.isWon, graph);
  byId("review-price").hidden = byId("review-look").hidden;
  offer("replay-play", state.isReplay, graph);
  offer("replay-deal", state.isReplay, graph);
  offer("review-longer", Boolean(hiddenCards?.canGoOn), graph);
}

/**
 * A live region is read out at each change, so it changes only with its words.
 * @param {string} id
 * @param {Sentence[]} said
 */
function say(id, said) {
  const words = html("span", {}, ...written(said));
  if (byId(id).textContent !== words.textContent) byId(id).replaceChildren(words);
}

/**
 * @param {string} id
 * @param {boolean} isOffered
 * @param {Graph} graph takes the focus from a button that goes
 */
function offer(id, isOffered, graph) {
  if (!isOffered && document.activeElement === byId(id)) graph.slider.focus();
  byId(id).hidden = !isOffered;
}

/** @param {Mark[]} marks */
function inOrder(marks) {
  return [...marks].sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind) || a.at - b.at);
}

/** @param {ReviewState} state */
function showList(state) {
  const list = byId("review-list");
  const marks = inOrder(state.marks);
  const key = marks.map(({ at, kind }) => kind + at).join();
  byId("review-more").hidden = !marks.length;
  setText(byId("review-more"), plain(REVIEW.moments({ count: marks.length })));
  if (list.dataset.marks !== key) {
    list.dataset.marks = key;
    list.replaceChildren(...marks.map((mark) => listed(mark, () => state.seek(mark.at))));
  }
  for (const [index, button] of [...list.querySelectorAll("button")].entries()) {
    setAttribute(button, "aria-current", marks[index].at === state.at ? "true" : undefined);
  }
}

/**
 * @param {Mark} mark
 * @param {() => void} onChosen
 */
function listed({ at, kind, said }, onChosen) {
  const move = LUCK.includes(kind) ? at : at + 1;
  const button = html(
    "button",
    { type: "button" },
    html("span", { class: `pin ${kind}` }),
    plain(REVIEW[kind]({ move })),
    html("span", { class: "unseen" }, said.map(spoken).join(" ")),
  );
  button.onclick = onChosen;
  return html("li", {}, button);
}

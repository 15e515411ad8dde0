// Shows a review in its panel.

import { byId, html, setAttribute } from "../../ui/dom.js";
import { written } from "../../ui/messages.js";
import { showStock } from "../../ui/stock-strip.js";
import { plain } from "../../wording/sentence.js";
import { REVIEW } from "../../wording/words.js";

/** @import { Moment } from "../../bridge/messages.js" */
/** @import { Graph } from "./graph.js" */
/** @import { ReviewState } from "./state.js" */

const BEFORE_A_MOVE = ["mistake", "slip", "good", "losing"];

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
  const { at, moves, chances, marks, hiddenCards, lesson } = state;
  graph.draw(moves, chances, marks);
  graph.point(state.wanted);
  const here = marks.filter((mark) => mark.at === at);
  const isAboutNext = here.some(({ kind }) => BEFORE_A_MOVE.includes(kind));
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

  byId("graph").classList.toggle("growing", chances.length <= moves && !state.isReplay);
  const error = here.find(({ step }) => step);
  showNote(state, here, error);
  showList(state);

  offer("review-practise", Boolean(lesson?.habit), graph);
  offer("review-try", error !== undefined, graph);
  offer("review-branch", !error && here.some(({ kind }) => kind === "losing"), graph);
  offer("review-look", !hiddenCards && state.ending !== "won", graph);
  const hasPrice = lesson?.canBeWon ?? state.ending === "playing";
  byId("review-price").hidden = !hasPrice || byId("review-look").hidden;
  offer("replay-play", state.isReplay, graph);
  offer("replay-deal", state.isReplay, graph);
  offer("review-longer", Boolean(hiddenCards?.canGoOn), graph);
}

/**
 * @param {ReviewState} state
 * @param {Moment[]} here
 * @param {Moment | undefined} error
 */
function showNote({ at, hiddenCards, isLooking, position }, here, error) {
  const said = here.length ? here.flatMap((mark) => mark.said) : [...position.said];
  if (hiddenCards?.betterLoses.includes(at)) said.push(REVIEW.betterLoses());
  if (hiddenCards && !hiddenCards.mark) said.unshift(hiddenCards.said);
  const note = html("span", {}, html("b", {}, ...written(here[0]?.title ?? [])), " ");
  note.append(...written(isLooking ? REVIEW.looking() : said));
  if (error?.step) note.append(" ", html("small", {}, plain(error.step)));
  // A live region is read out at each change, so it changes only with its words.
  if (byId("review-note").textContent !== note.textContent)
    byId("review-note").replaceChildren(note);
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

/** @param {ReviewState} state */
function showList(state) {
  const { marks } = state;
  byId("review-more").hidden = !marks.length;
  for (const [index, button] of [...byId("review-list").querySelectorAll("button")].entries()) {
    button.hidden = index >= marks.length;
    if (button.hidden) continue;
    const { at, kind, title } = marks[index];
    const label = html("span", {}, ...written(title));
    if (button.textContent !== label.textContent)
      button.replaceChildren(html("span", { class: `pin ${kind}` }), label);
    setAttribute(button, "aria-current", at === state.at ? "true" : undefined);
    button.onclick = () => state.seek(at);
  }
}

// The review of a game. While it is open the table shows that game's past, and not the one in play.

import { sentenceOf } from "../../bridge/client.js";
import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { byId, setAttribute, whileBusy } from "../../ui/dom.js";
import { toast } from "../../ui/messages.js";
import { showStatus } from "../../ui/status.js";
import { spoken } from "../../wording/names.js";
import { REVIEW } from "../../wording/words.js";
import { Graph } from "./graph.js";
import { lastGame, tellLesson } from "./lesson.js";
import { showReview, stepsOf } from "./panel.js";
import { playbackOf } from "./playback.js";
import { ReviewState } from "./state.js";

/** @import { PastPosition } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "on", PageUp: "previousMark", PageDown: "nextMark" };

/** @param {App} app */
export function review(app) {
  const { controller, board, autoplay, actions, openers } = app;
  const dialog = byId("review", HTMLDialogElement);
  const graph = new Graph();
  const moveList = byId("review-moves", HTMLSelectElement);
  /** @type {ReviewState | undefined} */
  let state;
  /** @type {PastPosition | undefined} */
  let onTable;

  const playback = playbackOf(() => state);

  openers.review = (subject, isReplay) => whileBusy(dialog, open(subject, isReplay));
  actions.review = () => whileBusy(dialog, lastGame(app).then(open).catch(refuse));
  const refuse = (/** @type {unknown} */ error) => toast(sentenceOf(error));

  /** @param {unknown} subject */
  async function open(subject, isReplay = false) {
    autoplay.stop();
    const last = await controller.ask("past_position", { game: subject });
    state?.visit.abort();
    const opened = new ReviewState(controller, subject, last, isReplay);
    state = opened;
    onTable = undefined;
    opened.onNews = () => state === opened && dialog.open && show(opened);
    moveList.replaceChildren();
    showMoments(false);
    showTable(false);
    document.body.dataset.review = isReplay ? "replay" : "review";
    openDialog("review");
    show(opened);
    if (isReplay) playback.begin();
    else judge(opened);
    const moves = await controller.ask("move_list", { game: subject });
    if (state !== opened) return;
    moveList.append(...[REVIEW.theDeal(), ...moves].map((move) => new Option(spoken(move))));
    moveList.selectedIndex = opened.wanted;
  }

  /** @param {ReviewState} opened */
  async function judge(opened) {
    const lesson = await tellLesson(
      app,
      byId("review-verdict"),
      opened.subject,
      opened.visit.signal,
    );
    if (lesson) opened.work(lesson);
  }

  /** @param {boolean} isShown */
  function showMoments(isShown) {
    byId("review-list").hidden = !isShown;
    byId("review-more").setAttribute("aria-expanded", `${isShown}`);
  }

  /**
   * On a very small screen, the table and the panel take turns.
   * @param {boolean} isShown
   */
  function showTable(isShown) {
    byId("review-table").setAttribute("aria-pressed", `${isShown}`);
    dialog.classList.toggle("shows-table", isShown);
  }

  /** @param {ReviewState} shown */
  function show(shown) {
    const { position, at, marks } = shown;
    showReview(shown, graph);
    if (position !== onTable) {
      const isNextTo = onTable && Math.abs(onTable.view.stats.moves - at) === 1;
      board.show(position.view, isNextTo ? "glide" : "none");
      showStatus(position.view);
      onTable = position;
    }
    const isBad = marks.some((mark) => mark.at === at && /mistake|slip|losing/.test(mark.kind));
    board.renderer.clearMarks();
    if (isBad && position.next) board.pointOut(position.next, "lost");
    showChain(marks.find((mark) => mark.at === at && mark.step)?.chain ?? []);
  }

  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    delete document.body.dataset.review;
    showChain([]);
    // They may name cards that are face down on the table.
    for (const part of ["verdict", "stock", "moves", "note"])
      byId(`review-${part}`).replaceChildren();
    playback.pause();
    state?.visit.abort();
    state = undefined;
    if (!controller.view || board.view === controller.view) return;
    board.show(controller.view, "none");
    showStatus(controller.view);
  });
  dialog.addEventListener("stale", () => state && open(state.subject, state.isReplay));
  // Another tab, or a link, has taken the table.
  controller.on("change", () => dialog.close());

  /** @param {string} name */
  const step = (name) => state && graph.onSeek(stepsOf(state)[name]);
  graph.onSeek = (at) => {
    playback.pause();
    state?.seek(at);
  };
  for (const button of dialog.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => step(button.getAttribute("data-step") ?? ""));
  }
  dialog.addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.target === moveList || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(KEYS[event.key]);
  });

  moveList.onchange = () => graph.onSeek(moveList.selectedIndex);
  byId("review-more").onclick = () => showMoments(Boolean(byId("review-list").hidden));
  // Where the list lies over the table, it must make way for the moment that was chosen.
  byId("review-list").onclick = () => {
    if (getComputedStyle(byId("review-list")).position !== "absolute") return;
    showMoments(false);
    byId("review-more").focus();
  };
  byId("review-table").onclick = () => showTable(!dialog.classList.contains("shows-table"));

  const look = async () => {
    const game = state?.subject;
    const found = await state?.look();
    if (found) controller.send("note_help", { help: found.help, game });
  };
  byId("review-practise").onclick = () =>
    state?.lesson?.habit && openers.practice?.(state.lesson.habit, state.position.view.rules.draw);
  byId("review-look").onclick = look;
  byId("review-longer").onclick = look;
  byId("review-try").onclick = () => branch(true);
  byId("review-branch").onclick = async () => (await branch(false)) && actions.winningMove();

  /** @param {boolean} isRetry */
  function branch(isRetry) {
    if (!state || !closeDialogs()) return false;
    return controller.send("branch", { game: state.subject, at: state.at, isRetry });
  }
}

/**
 * Numbers the cards of the better moves, on the table and in the stock.
 * @param {string[]} chain
 */
function showChain(chain) {
  for (const card of document.querySelectorAll("#table .card, #review-stock .slot")) {
    const order = chain.indexOf(
      card.getAttribute("data-card") ?? card.getAttribute("data-names") ?? "",
    );
    setAttribute(card, "data-order", order < 0 ? undefined : `${order + 1}`);
  }
}

// Practice: asks for puzzles, takes the player's steps to the engine, and keeps the attempt.

import { Refusal, sentenceOf } from "../../bridge/client.js";
import { storedAttempt } from "../../storage/values.js";
import { openDialog } from "../../ui/dialogs.js";
import { byId, setAttribute, setText, whileBusy } from "../../ui/dom.js";
import { plain } from "../../wording/sentence.js";
import { PracticePanel, showDay, speak } from "./panel.js";

/** @import { Operations, PracticeToday, PuzzleTurn } from "../../bridge/messages.js" */
/** @typedef {Operations["practice_step"]["request"]} Step */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function practice(app) {
  const { controller, historyStore, settings, actions, openers } = app;
  const dialog = byId("practice", HTMLDialogElement);
  /** @type {PracticePanel | undefined} */
  let panel;
  /** @type {PuzzleTurn | undefined} */
  let turn;
  /** @type {Promise<PuzzleTurn | undefined> | undefined} the next puzzle, made meanwhile */
  let ahead;
  /** @type {PracticeToday | undefined} */
  let day;
  let wish = { habit: /** @type {string | null} */ (null), draw: 1 };
  /** @type {Promise<unknown>} */
  let lastStep = Promise.resolve();
  let visit = new AbortController();

  actions.practice = () => open(null, Number(settings.rules.draw));
  openers.practice = open;
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    visit.abort();
    panel?.close();
  });
  dialog.addEventListener("stale", () => turn && show(turn));
  for (const event of ["opening", "stale"]) byId("menu").addEventListener(event, showToday);
  document.addEventListener("visibilitychange", () => document.hidden || showToday());
  controller.on("update", (_, op) => {
    // It may be from one of the games that have been cleared.
    if (op === "forget" && storedAttempt.read()) storedAttempt.discard();
    if (op === "forget" || op === "adopt" || (op === "catch_up" && !day)) showToday();
  });
  for (const button of dialog.querySelectorAll("button[data-step]")) {
    const name = /** @type {Step["step"]} */ (button.getAttribute("data-step"));
    button.addEventListener("click", () => button.hasAttribute("aria-disabled") || take(name));
  }
  // A double click must not use up two steps of help, or pass over a puzzle.
  byId("practice-help").onclick = ({ detail }) => detail > 1 || take("help");
  byId("practice-next").onclick = ({ detail }) => detail > 1 || inOrder(next);

  /**
   * @param {string | null} habit
   * @param {number} draw
   */
  function open(habit, draw) {
    wish = { habit, draw };
    turn = ahead = undefined;
    visit.abort();
    visit = new AbortController();
    openDialog("practice");
    panel ??= new PracticePanel(app, take, {
      undo: () => take("back"),
      redo: () => take("forward"),
      hint: () => take("help"),
      new: () => inOrder(next),
      repeat: () => speak(turn?.said ?? []),
    });
    panel.board.inTurn = inOrder;
    panel.board.onAsk = async (source, before) => {
      const attempt = turn?.attempt;
      speak([...before, await controller.ask("practice_options", { attempt, source })]);
    };
    panel.open();
    inOrder(async () => (await controller.started) && next());
  }

  /**
   * Each step is for the position that the one before it leaves.
   * @param {() => unknown} task
   */
  function inOrder(task) {
    const { signal } = visit;
    const run = () => signal.aborted || task();
    const refuse = (/** @type {unknown} */ error) => {
      panel?.refuse(turn, sentenceOf(error));
      if (!(error instanceof Refusal)) console.error(error);
    };
    lastStep = whileBusy(dialog, lastStep.then(run).catch(refuse));
  }

  async function next() {
    if (turn?.state === "open" || turn?.state === "wrong") return;
    const first = (await ahead) ?? (await puzzle(false));
    if (!first) return;
    await show(first, true);
    // If that fails, it is asked for again, and told then.
    ahead = puzzle(true).catch(() => undefined);
  }

  /** @param {boolean} isAhead */
  async function puzzle(isAhead) {
    const pace = { signal: visit.signal, until: /** @type {const} */ ("done") };
    const fields = { ...wish, isAhead, attempt: storedAttempt.read() ?? null };
    const { plan, key } = await controller.ask("plan_practice", fields);
    const game = (key && (await historyStore.get(key))) ?? null;
    return controller.runJob("begin_practice", { ...fields, plan, game }, pace);
  }

  /**
   * @param {Step["step"]} step
   * @param {Pick<Step, "gesture" | "card">} [fields]
   */
  function take(step, fields) {
    inOrder(async () => {
      if (!turn) return;
      const { attempt } = turn;
      const shown = await controller.ask("practice_step", { ...fields, step, attempt });
      await show(shown);
      if (shown.state !== "judging") return;
      await show(await controller.ask("practice_step", { step: "judge", attempt: shown.attempt }));
      if (turn?.state === "right") actions.cheer();
    });
  }

  /** @param {PuzzleTurn} shown */
  async function show(shown, isNew = false) {
    // What is shown again may have been cleared from the history since.
    if (shown !== turn) {
      historyStore.keep(shown.entries);
      storedAttempt.write(shown.attempt);
    }
    if (!dialog.open) return;
    turn = shown;
    panel?.show(shown, isNew);
    if (isNew || shown.entries.length) await showToday();
    if (day) showDay(day, shown);
  }

  /** Tells the menu, and marks its button. A history that cannot be read has its own notice. */
  async function showToday() {
    day = controller.view && (await controller.ask("practice_today", {}).catch(() => undefined));
    if (!day) return;
    const button = byId("menu-button");
    button.classList.toggle("is-awaited", day.isAwaited);
    setAttribute(button, "aria-describedby", day.isAwaited ? "practice-today" : undefined);
    setText(byId("practice-today"), day.said.map(plain).join(" "));
  }
}

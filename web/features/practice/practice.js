// Practice: chooses a puzzle, takes the player's steps to the engine, and keeps the one under way.

import { Refusal, sentenceOf } from "../../bridge/client.js";
import { storedDrill } from "../../storage/values.js";
import { openDialog } from "../../ui/dialogs.js";
import { byId, whileBusy } from "../../ui/dom.js";
import { PracticePanel } from "./panel.js";

/** @import { DrillTurn, Step } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

const ANSWER_MOVE_MS = 900;

/** @param {App} app */
export function practice(app) {
  const { controller, historyStore, settings, actions, openers } = app;
  const dialog = byId("practice", HTMLDialogElement);
  /** @type {PracticePanel | undefined} */
  let panel;
  /** @type {DrillTurn | undefined} */
  let turn;
  /** @type {string | null} the habit that the player came to practise */
  let habit = null;
  /** @type {Promise<unknown>} */
  let lastStep = Promise.resolve();
  let visit = new AbortController();

  actions.practice = () => open(null);
  openers.practice = open;
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    visit.abort();
    panel?.close();
  });
  dialog.addEventListener("stale", () => turn && panel?.show(turn, false));
  byId("practice-undo").onclick = () => step({ step: "undo" });
  // A double click must not use up two steps of help, or pass over a puzzle.
  byId("practice-help").onclick = ({ detail }) => detail > 1 || step({ step: "help" });
  byId("practice-next").onclick = ({ detail }) => detail > 1 || inOrder(next);

  /** @param {string | null} wish */
  function open(wish) {
    habit = wish;
    turn = undefined;
    visit.abort();
    visit = new AbortController();
    openDialog("practice");
    panel ??= new PracticePanel(app, { step, inOrder, ask: sayOptions });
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
    const draw = Number(settings.rules.draw);
    const wish = { draw, habit, drill: storedDrill.read() ?? null };
    const { plan, key } = await controller.ask("plan_practice", wish);
    const game = (key && (await historyStore.get(key))) ?? null;
    await show(await controller.ask("begin_practice", { draw, plan, game }), true);
    controller.runJob("prepare_practice", { draw }, { signal: visit.signal });
  }

  /** @param {Pick<Step, "step" | "gesture" | "card">} fields */
  function step(fields) {
    inOrder(
      async () =>
        turn && show(await controller.ask("practice_step", { ...fields, drill: turn.drill })),
    );
  }

  /**
   * @param {DrillTurn} shown
   * @returns {Promise<void>}
   */
  async function show(shown, isNew = false) {
    historyStore.keep(shown.entries);
    storedDrill.write(shown.drill);
    if (!dialog.open) return;
    turn = shown;
    panel?.show(shown, isNew);
    const { drill, state } = shown;
    if (state === "judging") return show(await controller.ask("judge_practice", { drill }));
    if (state === "answering")
      setTimeout(() => turn === shown && step({ step: "answer" }), ANSWER_MOVE_MS);
  }

  /** @param {string | undefined} source */
  async function sayOptions(source) {
    return turn && (await controller.ask("practice_options", { drill: turn.drill, source })).said;
  }
}

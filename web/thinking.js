// Long questions to the engine, asked again and again until its slices of work add up to an answer.

/** @import { Request } from "./bridge/protocol.js" */
/** @import { Controller } from "./controller.js" */

/**
 * @param {Controller} controller
 * @param {Request} request
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {(share: number) => void} [options.onProgress]
 * @returns {Promise<any>} the answer; undefined if it was cancelled, or the game has moved on
 */
export async function think(controller, request, { signal, onProgress }) {
  await controller.idle();
  const { game } = controller;
  const isWanted = () => !signal.aborted && controller.game === game;
  try {
    while (game && isWanted()) {
      const reply = await controller.ask(request);
      await Promise.all([whenVisible(), controller.idle()]);
      if (!isWanted()) break;
      if (!("progress" in reply)) return reply;
      onProgress?.(reply.progress);
    }
  } catch (error) {
    controller.report(error);
  }
  return undefined;
}

export async function whenVisible() {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}

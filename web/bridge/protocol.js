// The messages between the page and engine/klondike/page/protocol.py.

/** @import { MoveView, View } from "../view.js" */

/**
 * All that the engine needs to carry on a game. The page only stores it and hands it back.
 * @typedef {object} Save
 */

/** @typedef {{save: Save, view: View}} GameState */

/**
 * A game after an operation, and what to say of it.
 * @typedef {GameState & {said: string}} GameReply
 */

/** @typedef {{move: MoveView, reason: string}} HintReply */

/** @typedef {{op: string, [field: string]: unknown}} Request */

/** The engine said no. The message is for the player, and nothing has changed. */
export class Refusal extends Error {
  /** @param {{refused: string, newer?: boolean}} reply */
  constructor({ refused, newer = false }) {
    super(refused);
    /** Whether the cause is data from a newer release. */
    this.newer = newer;
  }
}

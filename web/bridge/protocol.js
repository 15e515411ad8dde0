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

/** @typedef {{move: MoveView, reason: string, nudge: string}} HintReply */

/**
 * @typedef {object} CoachReply
 * @property {string} words
 * @property {boolean} canGoOn whether a longer search is on offer
 * @property {"winnable" | "unwinnable" | "unknown"} [verdict]
 * @property {string[]} [line] moves that win
 * @property {MoveView} [win] the first of them
 * @property {number} [backTo] how many moves had been made when the game could last be won
 * @property {MoveView} [lostBy]
 */

/** @typedef {{deal: string, position: string, files: Record<string, string>}} ShareReply */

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

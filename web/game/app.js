// What a feature is given.

/** @import { Board } from "../board/board.js" */
/** @import { Actions } from "./commands.js" */
/** @import { Autoplay } from "./autoplay.js" */
/** @import { Controller } from "./controller.js" */
/** @import { HistoryStore } from "./history-store.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @typedef {object} App
 * @property {Controller} controller
 * @property {HistoryStore} historyStore
 * @property {Board} board
 * @property {Autoplay} autoplay
 * @property {Settings} settings
 * @property {Actions} actions by the `data-action` of their buttons; a feature adds its own
 * @property {Openers} openers
 */

/**
 * What one feature opens for another.
 * @typedef {object} Openers
 * @property {(file: Blob) => void} [export]
 * @property {(date: string) => Promise<void>} [daily]
 * @property {(habit: string, draw: number) => void} [practice]
 * @property {(game: unknown, isReplay?: boolean) => Promise<void>} [review] of a save, or an entry of the history
 */

export {};

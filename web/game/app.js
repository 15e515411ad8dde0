// What a feature is given.

/** @import { Board } from "../board/board.js" */
/** @import { EngineClient } from "../bridge/client.js" */
/** @import { Actions } from "./commands.js" */
/** @import { Autoplay } from "./autoplay.js" */
/** @import { Game } from "./game.js" */
/** @import { Past } from "./past.js" */
/** @import { Preferences } from "./preferences.js" */

/**
 * @typedef {object} App
 * @property {EngineClient} engine
 * @property {Game} game
 * @property {Past} past
 * @property {Board} board
 * @property {Autoplay} autoplay
 * @property {Preferences} preferences
 * @property {Actions} actions by the `data-action` of their buttons; a feature adds its own
 * @property {Openers} openers
 */

/**
 * What one feature opens for another.
 * @typedef {object} Openers
 * @property {(file: Blob) => Promise<boolean>} [deal]
 * @property {(file: Blob) => void} [export]
 * @property {(date: string) => void} [daily]
 * @property {(game: unknown) => Promise<void>} [replay]
 * @property {(game: unknown) => Promise<void>} [review] a save, or an entry of the history
 */

export {};

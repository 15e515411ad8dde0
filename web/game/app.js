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
 * @property {{deal?: (file: Blob) => Promise<boolean>, export?: (file: Blob) => void}} openers
 *   so that a file opens wherever it is put
 */

export {};

// Brings what earlier formats stored into the history.

import { trouble } from "../storage/local.js";
import { post } from "../storage/outbox.js";
import { format1, strayedGame } from "../storage/values.js";

/** @import { EngineClient } from "../bridge/client.js" */

/** What format 1 has stored, as it is. */
export function storedByFormat1() {
  return { game: format1.game.read() ?? null, statistics: format1.statistics.read() ?? null };
}

/**
 * Until `finish`, it can be done again at no cost.
 * @param {EngineClient} engine
 * @returns {Promise<{game?: unknown, finish?: () => void}>}
 */
export async function migrate(engine) {
  const earlier = { ...storedByFormat1(), strayed: strayedGame.read()?.save };
  if (!Object.values(earlier).some(Boolean)) return {};
  const { entries, game, damaged, newer } = await engine.ask("migrate", earlier);
  const sources = { game: format1.game, statistics: format1.statistics, strayed: strayedGame };
  for (const name of new Set(damaged)) sources[name].setAside();
  if (newer) trouble.report({ kind: "newer" });
  const isSafe = post(entries);
  const finish = () => {
    if (!isSafe) return;
    for (const source of Object.values(sources))
      if (!newer || source !== format1.game) source.discard();
  };
  return { game, finish };
}

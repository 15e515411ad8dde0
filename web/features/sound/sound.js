// Sound and vibration for the player's moves. Both are off until asked for.

import { byId } from "../../ui/dom.js";
import { play } from "./voices.js";

/** @import { View } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */
/** @import { Cue } from "./voices.js" */

/** @type {Record<Cue, number[]>} */
const PULSES_MS = { draw: [6], move: [10], home: [16], win: [25, 70, 25, 70, 50] };

/** @param {App} app */
export function sound({ game, preferences }) {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {View | undefined} */
  let before;

  byId("vibration-switch").hidden = !("vibrate" in navigator);
  // Sound may start only in a gesture, and the engine answers after that.
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);
  byId("settings-form").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && /^(sound|vibration)$/.test(target.name))) return;
    wake();
    if (target.checked) signal("home");
  });
  preferences.watch(() => preferences.all.sound || audio?.suspend());
  game.onChange(({ view, events }) => {
    if (before && events.includes("moved")) signal(cueOf(before, view));
    before = view;
  });

  function wake() {
    if (!preferences.all.sound) return;
    // On iOS, this is what lets the player's music go on.
    if ("audioSession" in navigator)
      Object.assign(Object(navigator.audioSession), { type: "ambient" });
    audio ??= new AudioContext();
    audio.resume();
  }

  /** @param {Cue} cue */
  function signal(cue) {
    if (preferences.all.sound && audio) play(audio, cue);
    if (preferences.all.vibration) navigator.vibrate?.(PULSES_MS[cue]);
  }
}

/**
 * @param {View} before
 * @param {View} after
 * @returns {Cue}
 */
function cueOf(before, { status, stats }) {
  if (status === "won") return "win";
  if (stats.foundation > before.stats.foundation) return "home";
  return stats.stock === before.stats.stock ? "move" : "draw";
}

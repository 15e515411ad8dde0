// Sound and vibration for the player's moves. Both are off until asked for.

import { byId } from "../../ui/dom.js";
import { play } from "./tones.js";

/** @import { Sound } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @type {Record<Sound, number[]>} */
const PULSES_MS = { draw: [6], move: [10], home: [16], win: [25, 70, 25, 70, 50] };

/** @param {App} app */
export function sound({ controller, settings, actions }) {
  /** @type {AudioContext | undefined} */
  let audio;

  // Desktop browsers, and Firefox on a phone, have `vibrate` and do nothing with it.
  const isHandheld =
    matchMedia("(pointer: coarse)").matches && !/Firefox/.test(navigator.userAgent);
  byId("vibration-switch").hidden = !("vibrate" in navigator && isHandheld);
  // On iOS a context that was hidden may stay silent for good, so the next gesture makes a new one.
  document.addEventListener("visibilitychange", () => {
    audio?.close();
    audio = undefined;
  });
  // Sound may start only in a gesture, and the engine answers after that.
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);
  byId("settings-form").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && /^(sound|vibration)$/.test(target.name))) return;
    wake();
    if (target.checked) signal("home");
  });
  settings.watch(() => settings.all.sound || audio?.suspend());
  controller.on("change", (turn) => turn.sound && signal(turn.sound));
  actions.cheer = () => signal("home");

  function wake() {
    if (!settings.all.sound) return;
    // On iOS, this is what lets the player's music go on.
    if ("audioSession" in navigator)
      Object.assign(Object(navigator.audioSession), { type: "ambient" });
    audio ??= new AudioContext();
    audio.resume();
  }

  /** @param {Sound} sound */
  function signal(sound) {
    if (settings.all.sound && audio) play(audio, sound);
    if (settings.all.vibration) navigator.vibrate?.(PULSES_MS[sound]);
  }
}

// The game's four sounds, made on the spot: soft notes that die away at once.

/** @import { Sound } from "../../bridge/messages.js" */

/** @typedef {[hertz: number, start: number, seconds: number, loudness: number]} Note */

/** @type {Record<Sound, Note[]>} */
const NOTES = {
  draw: [
    [520, 0, 0.045, 0.05],
    [1240, 0, 0.02, 0.015],
  ],
  move: [
    [300, 0, 0.08, 0.09],
    [710, 0, 0.03, 0.025],
  ],
  home: [
    [784, 0, 0.16, 0.045],
    [1175, 0.05, 0.22, 0.03],
  ],
  win: [523, 659, 784, 1047].map((hertz, at) => [hertz, 0.11 * at, 0.55, 0.05]),
};
const ATTACK_SECONDS = 0.004;

/**
 * @param {AudioContext} audio
 * @param {Sound} sound
 */
export function play(audio, sound) {
  for (const [frequency, start, seconds, loudness] of NOTES[sound]) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, from).linearRampToValueAtTime(loudness, from + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(0.0001, from + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(from);
    tone.stop(from + seconds);
  }
}

// Plays the buzzer's notes. A browser allows sound only once the visitor has pressed something.

import { byId } from './dom.js';
import { recall, remember } from './preferences.js';

const LOUDNESS = 0.06;
// Notes arrive early or late by a little. This much delay lets each keep its length.
const DELAY_S = 0.02;
const LONGEST_NOTE_S = 0.5;
// Even a silent context keeps the processor busy.
const REST_AFTER_MS = 3000;

let isOn = recall('sound') !== 'off';
let audio, oscillator, restTimer;
// When the last note began: by the chip's clock, and by the audio's.
let last = { ms: 0, at: 0 };

/** Opening the audio device blocks the page for a moment, which should not fall on a press. */
export function prepare() {
  if (audio || !window.AudioContext) return;
  audio = new AudioContext();
  audio.suspend().catch(() => {});
}

export function wake() {
  if (!isOn || !audio) return;
  audio.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = setTimeout(() => audio.suspend(), REST_AFTER_MS);
}

/** 0 Hz is silence. */
export function play({ hertz, ms }) {
  // Notes that could not sound now would all sound at the first press.
  if (!isOn || !audio || navigator.userActivation?.hasBeenActive === false) return;
  wake();
  const soonest = audio.currentTime + DELAY_S;
  const at = oscillator ? Math.max(last.at + (ms - last.ms) / 1000, audio.currentTime) : soonest;
  oscillator?.stop(at);
  oscillator = undefined;
  last = { ms, at };
  if (!hertz) return;
  oscillator = audio.createOscillator();
  oscillator.type = 'square';
  oscillator.frequency.value = hertz;
  oscillator.connect(new GainNode(audio, { gain: LOUDNESS })).connect(audio.destination);
  oscillator.start(at);
  // In case the chip stops in the middle of it.
  oscillator.stop(at + LONGEST_NOTE_S);
}

export function silence() {
  oscillator?.stop();
  oscillator = undefined;
}

export function offerSound() {
  const button = byId('sound');
  button.setAttribute('aria-pressed', isOn);
  button.onclick = () => {
    isOn = !isOn;
    remember('sound', isOn ? 'on' : 'off');
    button.setAttribute('aria-pressed', isOn);
    silence();
  };
}

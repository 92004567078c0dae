// The canvas, which has one pixel for each of the panel's, and the words that may cover it.

import { byId, element } from './dom.js';

// How much smaller the screen may be made, for all its pixels to be of one size.
const LEAST_SHARE = 0.8;
const WIDEST = 720;

const canvas = byId('screen');
const context = canvas.getContext('2d');

export function setModel({ name, title, panel, buttons }) {
  [canvas.width, canvas.height] = [panel.width, panel.height];
  byId('handheld').dataset.model = name;
  byId('model').textContent = title;
  for (const button of document.querySelectorAll('[data-letter]')) {
    button.hidden = !(button.dataset.letter in buttons);
  }
  fit();
}

export function draw(pixels) {
  context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), canvas.width), 0, 0);
  byId('cover').hidden = true;
}

/** Until the next frame. */
export function cover(...lines) {
  byId('cover').replaceChildren(...lines.map((line) => element('p', {}, line)));
  byId('cover').hidden = false;
}

/** The style sheet gives `room` the size that the case leaves for the screen. */
function fit() {
  const { width, height } = byId('room').getBoundingClientRect();
  const most = Math.min(Math.min(width, WIDEST) / canvas.width, height / canvas.height);
  const even = Math.floor(most * devicePixelRatio) / devicePixelRatio;
  const scale = even >= most * LEAST_SHARE ? even : most;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
}

new ResizeObserver(fit).observe(byId('room'));

// Puts the page together.

import { Buttons } from './buttons.js';
import { byId, element, FACTS, focusHandheld } from './dom.js';
import { offerDownloads } from './downloading.js';
import { listenToGamepads } from './gamepad.js';
import { Handheld } from './handheld.js';
import { offerImages } from './installing.js';
import { listenToKeyboard } from './keyboard.js';
import { offerOpening } from './opening.js';
import { listenToPointers } from './pointer.js';
import { recall, remember } from './preferences.js';
import * as speaker from './speaker.js';

let model;
let hasDrawn = false;

const handheld = new Handheld(() => {
  if (hasDrawn) return;
  hasDrawn = true;
  // Only now, so that neither holds the menu up.
  navigator.serviceWorker?.register('offline.js').catch(() => {});
  requestAnimationFrame(() => setTimeout(speaker.prepare));
});

const choices = FACTS.handhelds.map((each) => {
  const onclick = () => {
    remember('handheld', each.name);
    if (each !== model) show(each);
  };
  const button = element('button', { onclick }, each.title);
  button.dataset.model = each.name;
  return button;
});

function show(chosen) {
  model = chosen;
  for (const button of choices) {
    button.setAttribute('aria-pressed', button.dataset.model === model.name);
  }
  byId('sound').disabled = model.buzzer === null;
  byId('sound').title = model.buzzer === null ? `The ${model.title} has no buzzer` : '';
  handheld.switchTo(model);
}

const buttons = new Buttons((letter, isDown) => {
  handheld.button(letter, isDown);
  // Some browsers count only the lifting of a finger as the visitor's leave to make sound.
  if (model.buzzer !== null) speaker.wake();
});

byId('models').append(...choices);
show(FACTS.handhelds.find(({ name }) => name === recall('handheld')) ?? FACTS.handhelds[0]);
listenToKeyboard(buttons);
listenToPointers(buttons);
listenToGamepads(buttons);
speaker.offerSound();
offerOpening(handheld);
offerDownloads(handheld);
offerImages(() => model);
for (const control of [byId('models'), byId('sound')]) {
  // A click from the keyboard has no count, and leaves the focus where the visitor put it.
  control.addEventListener('click', ({ detail }) => detail && focusHandheld());
}

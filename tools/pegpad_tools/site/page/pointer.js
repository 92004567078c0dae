// The drawn buttons, under a mouse, fingers or a screen reader.

import { byId, focusHandheld } from './dom.js';

// A click this soon after a pointer's release is the same press.
const SAME_PRESS_MS = 700;
const [GLOW, GLOW_MS] = ['drop-shadow(0 0 12px #ffb020) brightness(1.3)', 700];

const letterOf = (target) => target?.closest('[data-letter]')?.dataset.letter;

export function listenToPointers(buttons) {
  const handheld = byId('handheld');
  // A thumb may slide from one direction to another.
  const onPad = new Set();
  let pointerTime = -Infinity;

  handheld.onpointerdown = (event) => {
    if (event.button) return;
    event.preventDefault();
    focusHandheld();
    pointerTime = event.timeStamp;
    if (event.target.closest('.pad')) onPad.add(event.pointerId);
    if (event.target.closest('.glass')) pointToButtons();
    buttons.hold(event.pointerId, letterOf(event.target));
  };
  addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    const under = onPad.has(pointerId) && document.elementFromPoint(clientX, clientY);
    if (under && under.closest('.pad button')) buttons.hold(pointerId, letterOf(under));
  });
  for (const ending of ['pointerup', 'pointercancel']) {
    addEventListener(ending, ({ pointerId, target, timeStamp }) => {
      if (handheld.contains(target)) pointerTime = timeStamp;
      onPad.delete(pointerId);
      buttons.hold(pointerId);
    });
  }
  // A screen reader clicks without a pointer, as does Enter on a button that has the focus.
  handheld.onclick = ({ target, timeStamp }) => {
    if (timeStamp - pointerTime < SAME_PRESS_MS) return;
    buttons.hold('click', letterOf(target));
    buttons.hold('click');
  };
  // A long press would open a menu.
  handheld.oncontextmenu = ({ target }) => !letterOf(target);
}

/** For a visitor who takes it for a touch screen. */
function pointToButtons() {
  for (const group of document.querySelectorAll('.pad, .face')) {
    group.animate({ filter: ['none', GLOW, 'none'] }, GLOW_MS);
  }
}

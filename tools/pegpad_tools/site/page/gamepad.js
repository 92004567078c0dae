// Gamepads in the standard layout. They send no events, so they are read while one is connected.

import { isDialogOpen } from './dom.js';

const LETTERS = { 0: 'A', 1: 'B', 2: 'X', 3: 'Y', 9: 'B', 12: 'U', 13: 'D', 14: 'L', 15: 'R' };
const LEAST_TILT = 0.55;

export function listenToGamepads(buttons) {
  let isReading = false;

  function read() {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
    const heeded = isDialogOpen() ? [] : pads;
    for (const [index, letter] of Object.entries(LETTERS)) {
      const isDown = heeded.some((pad) => pad.buttons[index]?.pressed);
      buttons.hold(`gamepad ${index}`, isDown && letter);
    }
    buttons.hold('stick', heeded.map(({ axes }) => direction(axes)).find(Boolean));
    isReading = pads.length > 0;
    if (isReading) requestAnimationFrame(read);
  }

  // Chromium looks for gamepads hundreds of times a second for as long as a page listens.
  const start = () => isReading || read();
  const listenWhileShown = () =>
    (document.hidden ? removeEventListener : addEventListener)('gamepadconnected', start);
  document.addEventListener('visibilitychange', listenWhileShown);
  listenWhileShown();
}

function direction([x = 0, y = 0]) {
  if (Math.hypot(x, y) < LEAST_TILT) return '';
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'L' : 'R';
  return y < 0 ? 'U' : 'D';
}

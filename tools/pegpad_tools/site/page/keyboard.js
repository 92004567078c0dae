// The same keys as in the simulator's window.

import { isDialogOpen } from './dom.js';

const LETTERS = new Map(Object.entries({
  arrowup: 'U', arrowdown: 'D', arrowleft: 'L', arrowright: 'R',
  a: 'A', enter: 'A', ' ': 'A',
  b: 'B', escape: 'B', backspace: 'B',
  x: 'X', y: 'Y',
}));

export function listenToKeyboard(buttons) {
  addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    // With Cmd down, macOS tells of no other key's release.
    if (key === 'meta') buttons.releaseAll();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isForControl = (key === 'enter' || key === ' ') && event.target.closest?.('button, a');
    if (!LETTERS.has(key) || isShortcut || isForControl || isDialogOpen()) return;
    event.preventDefault();
    // The firmware repeats a held direction itself.
    if (!event.repeat) buttons.hold(event.code || key, LETTERS.get(key));
  });
  addEventListener('keyup', (event) => buttons.hold(event.code || event.key?.toLowerCase()));
}

// "Put it on your handheld": the right image for a board, and the three steps.

import { byId, FACTS, showDialog } from './dom.js';

const boards = byId('installing-board');
const chips = byId('installing-chip');

/** `shown()` gives the handheld that is on the page, which is offered first. */
export function offerImages(shown) {
  boards.append(...FACTS.handhelds.map(({ title }) => new Option(title)));
  boards.onchange = listChips;
  chips.onchange = offerImage;
  byId('install').onclick = () => {
    boards.selectedIndex = FACTS.handhelds.indexOf(shown());
    listChips();
    showDialog('installing');
  };
}

function listChips() {
  const { images, bootButton } = FACTS.handhelds[boards.selectedIndex];
  const chosen = chips.selectedIndex;
  chips.replaceChildren(...images.map(({ fits, file }) => new Option(fits, file)));
  chips.selectedIndex = images[chosen] ? chosen : 0;
  chips.closest('label').hidden = images.length === 1;
  byId('installing-button').textContent = bootButton;
  offerImage();
}

function offerImage() {
  const link = byId('installing-image');
  link.href = chips.value;
  link.download = link.textContent = chips.value.split('/').at(-1);
}

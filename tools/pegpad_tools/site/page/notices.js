// What the page has to say outside its dialogs.

import { byId, element } from './dom.js';

const NEWS_MS = 9000;

let newsTimer;

/** It stays until it is replaced; '' takes it away. */
export function showWarning(text) {
  if (byId('warning').textContent !== text) byId('warning').textContent = text;
}

export function showNews(...lines) {
  const clear = () => byId('news').replaceChildren();
  byId('news').replaceChildren(...lines.map((line) => element('p', {}, line)));
  byId('news').onclick = clear;
  clearTimeout(newsTimer);
  newsTimer = setTimeout(clear, NEWS_MS * lines.length);
}

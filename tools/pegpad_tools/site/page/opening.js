// Takes a record that is dropped, pasted or chosen, and has the handheld open it.

import { byId, element, FACTS, gameRow, setStatus, showDialog } from './dom.js';
import { toBase64 } from './files.js';
import { showNews } from './notices.js';
import { ask, waitingWords } from './readers_link.js';
import { readSaves, writeSaves } from './saves.js';

const dialog = byId('opening');
const list = byId('opening-games');

let handheld;
// Goes up with each file, and when the dialog closes: what was begun before that is let go.
let attempts = 0;

export function offerOpening(theHandheld) {
  handheld = theHandheld;
  byId('open').onclick = () => {
    list.replaceChildren();
    setStatus('opening-status', '');
    showDialog('opening');
  };
  dialog.addEventListener('close', () => dialog.open || attempts++);
  byId('opening-choose').onclick = () => byId('opening-file').click();
  byId('opening-file').onchange = ({ target }) => {
    if (target.files.length) open(target.files[0]);
    target.value = '';
  };
  byId('opening-form').onsubmit = (event) => {
    event.preventDefault();
    openText(byId('opening-text').value);
  };
  addEventListener('paste', (event) => take(event, event.clipboardData));
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  addEventListener('dragover', (event) => {
    event.preventDefault();
    document.body.classList.add('dropping');
  });
  for (const ending of ['dragleave', 'drop']) {
    addEventListener(ending, () => document.body.classList.remove('dropping'));
  }
}

function take(event, transfer) {
  const [file] = transfer.files;
  if (!file && event.target.closest?.('input, textarea')) return;
  event.preventDefault();
  const text = transfer.getData('text/plain');
  if (file) open(file);
  else if (text.trim()) openText(text);
}

function openText(text) {
  // So that a refused one can be put right.
  byId('opening-text').value = text;
  open(new File([text], 'The text'));
}

function open(file) {
  showDialog('opening');
  list.replaceChildren();
  attempt(async (isWanted) => {
    // One byte too many is enough for the readers to refuse it.
    const data = await toBase64(file.slice(0, FACTS.readers.largestFile + 1));
    const record = { name: file.name, data, game: byId('opening-game').value.trim() };
    const survey = await ask({ do: 'survey', ...record });
    if (!isWanted()) return;
    if (survey.count === 1) await push(record, 1);
    else listGames(record, survey, 0);
  });
}

async function attempt(work) {
  const number = ++attempts;
  const isWanted = () => number === attempts;
  setStatus('opening-status', waitingWords());
  try {
    await work(isWanted);
  } catch (error) {
    if (isWanted()) setStatus('opening-status', error.message, true);
  }
}

function listGames(record, { count, games }, start) {
  setStatus('opening-status', `${record.name} holds ${count} games. Choose one.`);
  games.forEach((game, index) => {
    const pick = start + index + 1;
    const onclick = () => attempt(() => push(record, pick));
    const button = element('button', { onclick, ariaLabel: `Open game ${pick}` }, 'Open');
    if (game.fault) list.append(gameRow({ title: 'Cannot be read', details: game.fault }));
    else list.append(gameRow(game, button));
  });
  const next = start + games.length;
  const onclick = () => attempt(async (isWanted) => {
    const survey = await ask({ do: 'survey', ...record, start: next });
    if (!isWanted()) return;
    more.remove();
    listGames(record, survey, next);
  });
  const more = element('li', {}, element('button', { onclick }, 'More games'));
  if (next < count) list.append(more);
}

async function push(record, pick) {
  const { title, details, notes } = await handheld.alter(async (run) => {
    const pushed = await ask({ do: 'push', ...record, pick, saves: await readSaves(run) });
    await writeSaves(run, pushed.saves);
    return pushed;
  });
  dialog.close();
  byId('opening-form').reset();
  const opened = `${title}, ${details}. Press A to analyse or review it.`;
  showNews(opened, ...notes.map((note) => `Note: ${note}`));
}

// Lists the handheld's games, each with a link to its record in every format that can hold it.

import { byId, element, gameRow, setStatus, showDialog } from './dom.js';
import { fromBase64 } from './files.js';
import { ask, waitingWords } from './readers_link.js';
import { readSaves } from './saves.js';

const list = byId('downloading-games');

export function offerDownloads(handheld) {
  byId('download').onclick = async () => {
    showDialog('downloading');
    for (const link of list.querySelectorAll('a')) URL.revokeObjectURL(link.href);
    list.replaceChildren();
    setStatus('downloading-status', waitingWords());
    try {
      const saves = await readSaves((source) => handheld.inspect(source));
      const { games, notes } = await ask({ do: 'pull', saves });
      list.replaceChildren(...games.map((game) => gameRow(game, ...game.files.map(linkTo))));
      const none = games.length ? [] : ['No games yet. Every game that you play is kept here.'];
      setStatus('downloading-status', [...none, ...notes].join('\n'));
    } catch (error) {
      setStatus('downloading-status', error.message, true);
    }
  };
}

function linkTo({ name, suffix, data, notes }) {
  const content = new Blob([fromBase64(data)], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(content);
  const lines = notes.map((note) => `Note: ${note}`);
  const onclick = () => setStatus('downloading-status', lines.join('\n'));
  const ariaLabel = `Download ${name}`;
  return element('a', { href, download: name, className: 'button', ariaLabel, onclick }, suffix);
}

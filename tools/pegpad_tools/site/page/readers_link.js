// The page's end of the worker that runs the record readers. It is started when first needed.

import { FACTS } from './dom.js';

const LOADING = `Loading the record readers (${FACTS.readers.megabytes} MB, once)…`;
const UNAVAILABLE = 'The record readers could not be loaded. They need a connection the first time';

let worker;
let hasAnswered = false;

export const waitingWords = () => (hasAnswered ? 'Reading…' : LOADING);

/** A refusal is thrown, with the line that the PC would print. */
export async function ask(request) {
  const { port1, port2 } = new MessageChannel();
  const { worker: address, files, lock } = FACTS.readers;
  const absolute = ([name, file]) => [name, new URL(file, location).href];
  const asked = (worker ??= new Worker(address, { type: 'module' }));
  const answer = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    asked.addEventListener('error', () => resolve({ failure: 'its worker did not start' }));
    const everything = { ...Object.fromEntries(Object.entries(files).map(absolute)), lock };
    asked.postMessage({ files: everything, request }, [port2]);
  });
  if (answer.failure) {
    if (hasAnswered) throw new Error(`The record readers failed (${answer.failure}).`);
    asked.terminate();
    worker = undefined;
    throw new Error(`${UNAVAILABLE} (${answer.failure}).`);
  }
  if (!hasAnswered) navigator.serviceWorker?.ready.then(({ active }) => active.postMessage('keep'));
  hasAnswered = true;
  if (answer.error) throw new Error(answer.error);
  return answer;
}

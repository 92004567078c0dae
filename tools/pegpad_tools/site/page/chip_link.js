// The page's end of a worker that holds an emulated chip.

import { FACTS } from './dom.js';
import { download } from './files.js';

const firmwares = new Map();

export function firmwareOf({ firmware: address }) {
  if (!firmwares.has(address)) {
    firmwares.set(address, download(address));
    firmwares.get(address).catch(() => firmwares.delete(address));
  }
  return firmwares.get(address);
}

export class ChipLink {
  #worker = new Worker(FACTS.chip);
  #started;
  #onEnd;

  /** Sends its first request, with the handheld to run. After `onFailure` the chip is off. */
  constructor(request, model, sectors, { onNews, onFailure }) {
    const fail = (reason) => {
      if (!this.#worker) return;
      this.cutPower();
      onFailure(new Error(reason ?? 'part of it could not be downloaded'));
    };
    this.#worker.onmessage = ({ data }) => (data.isFinished ? this.cutPower() : onNews(data));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message?.replace(/^(Uncaught )?Error: /, ''));
    };
    this.#started = firmwareOf(model).then((firmware) => {
      const setUp = { handheld: model, firmware, disk: FACTS.disk, sectors };
      this.#worker?.postMessage({ ...request, ...setUp });
    }, () => fail());
  }

  send(request) {
    this.#started.then(() => this.#worker?.postMessage(request));
  }

  /** Lets it finish a save first. */
  async switchOff() {
    this.send({ do: 'finish' });
    if (this.#worker) await new Promise((resolve) => (this.#onEnd = resolve));
  }

  cutPower() {
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#onEnd?.();
  }
}

/** Runs Python on a chip of its own. Gives what that `printed`, and the `sectors` that changed. */
export function runScript(source, model, sectors) {
  return new Promise((resolve, onFailure) => {
    const onNews = (outcome) => {
      chip.cutPower();
      resolve(outcome);
    };
    const chip = new ChipLink({ do: 'script', source }, model, sectors, { onNews, onFailure });
  });
}

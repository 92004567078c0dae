// Switches the emulated handheld on and off, and joins it to the screen, the speaker and the disk.

import { ChipLink, firmwareOf, runScript } from './chip_link.js';
import { Disk } from './disk.js';
import { showWarning } from './notices.js';
import * as screen from './screen.js';
import * as speaker from './speaker.js';

const NOT_KEPT = 'This browser is not letting Pegpad save, so games last only until you leave.';

export class Handheld {
  #model;
  #onFrame;
  #chip;
  #isHalted = false;
  #disk = new Disk({
    onStale: () => this.#halt('Your games have moved on in another tab.'),
    onKept: (isKept) => showWarning(isKept ? '' : NOT_KEPT),
  });
  // Whatever switches the chip off and on waits here for its turn.
  #queue = this.#disk.load();
  #restartsToCome = 0;
  // Presses that were made meanwhile, for the chip that is about to start.
  #early = [];

  constructor(onFrame) {
    this.#onFrame = onFrame;
    document.addEventListener('visibilitychange', () => {
      this.#chip?.send({ do: 'hide', isHidden: document.hidden });
      if (!document.hidden && this.#disk.isStale) this.#restart();
    });
  }

  switchTo(model) {
    // Only to begin the download. The chip tells if that fails.
    firmwareOf(model);
    return this.#restart(() => screen.setModel((this.#model = model)));
  }

  button(letter, isDown) {
    if (this.#restartsToCome) this.#early.push([letter, isDown]);
    else if (this.#isHalted && isDown) this.#restart();
    else if (letter in this.#model.buttons) this.#chip.send({ do: 'button', letter, isDown });
  }

  /** Runs Python on a copy of the handheld, while this one plays on. Gives what it printed. */
  async inspect(source) {
    await (this.#disk.isStale ? this.#restart() : this.#queue);
    return (await runScript(source, this.#model, this.#disk.sectors)).printed;
  }

  /** Stops the game, lends `work` a function like `inspect` whose writes last, and starts again. */
  alter(work) {
    const run = async (source) => {
      const { printed, sectors } = await runScript(source, this.#model, this.#disk.sectors);
      await this.#disk.save(sectors);
      if (this.#disk.isStale) throw new Error('another tab is saving too, so try again');
      return printed;
    };
    return this.#restart(() => work(run));
  }

  #restart(whileOff) {
    this.#restartsToCome++;
    screen.cover('Starting…');
    const done = this.#queue.then(async () => {
      await this.#chip?.switchOff();
      speaker.silence();
      try {
        if (this.#disk.isStale) await this.#disk.load();
        return await whileOff?.();
      } finally {
        if (this.#disk.isStale) await this.#disk.load();
        if (--this.#restartsToCome === 0) this.#switchOn();
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #switchOn() {
    this.#isHalted = false;
    this.#chip = new ChipLink({ do: 'play' }, this.#model, this.#disk.sectors, {
      onNews: (news) => this.#take(news),
      onFailure: ({ message }) => this.#halt(`Pegpad has stopped: ${message}.`),
    });
    this.#chip.send({ do: 'hide', isHidden: document.hidden });
    for (const press of this.#early.splice(0)) this.button(...press);
  }

  #halt(reason) {
    this.#chip?.cutPower();
    if (this.#restartsToCome) return;
    this.#isHalted = true;
    speaker.silence();
    screen.cover(reason, 'Press a button to carry on here.');
  }

  #take({ frame, note, sectors }) {
    if (sectors) this.#disk.save(sectors);
    if (this.#restartsToCome) return;
    if (note) speaker.play(note);
    if (frame) {
      screen.draw(frame);
      this.#onFrame();
    }
  }
}

// Runs a machine by the clock on the wall, and tells the page what it draws, sounds and saves.

import { Contacts } from './contacts.js';

// Between slices the worker reads its messages.
const SLICE_MS = 8;
// While it works, the chip may get this far ahead of the wall, so that a press is drawn sooner.
const LONGEST_LEAD_MS = 100;
// What a slow computer falls behind by is not made up. The search then takes longer, but the
// firmware's time cap does not cut it short.
const LONGEST_LAG_MS = 20;
// The firmware looks at its buttons 500 times a second. Once it has done nothing else for a
// while, it is woken ever more seldom, which makes none of its timers more than a tenth late.
const DOZE_AFTER_MS = 300;
const DOZE_SHARE = 0.1;
// After the last press or frame: time enough for the firmware to write what it keeps for an idle
// moment, but not to go to sleep, from which a press would only wake it.
const STOP_AFTER_MS = 55_000;
// Time enough to finish a save.
const LAST_RUN_MS = 500;

export class Runner {
  #machine;
  #tell;
  #contacts;
  // The wall's time when the chip's was 0.
  #epoch = performance.now();
  // These three are by the chip's clock.
  #lastActive = 0;
  #lastUsed = 0;
  #stopAt = Infinity;
  #isAsleep = false;
  #isDrawing = false;
  #hasShown = false;
  #hertz = 0;
  #timer;
  // A timer of 0 ms would wait for 4.
  #atOnce = new MessageChannel();
  #isQueued = false;

  constructor(machine, tell) {
    this.#machine = machine;
    this.#tell = tell;
    this.#contacts = new Contacts(machine);
    this.#atOnce.port1.onmessage = () => {
      this.#isQueued = false;
      this.#runSlice();
    };
    this.#runAfter(0);
  }

  button(letter, isDown) {
    this.#contacts.add(letter, isDown);
    // The firmware seeds each game from its clock, which so keeps the moment of the press.
    this.#catchUpDoze();
    this.#epoch = performance.now() - this.#machine.ms;
    this.#lastActive = this.#lastUsed = this.#machine.ms;
    this.#runAfter(0);
  }

  setHidden(isHidden) {
    this.#stopAt = isHidden ? this.#machine.ms + LAST_RUN_MS : Infinity;
    this.#runAfter(0);
  }

  /** Before the power is cut. */
  finish() {
    const end = (this.#stopAt = this.#machine.ms + LAST_RUN_MS);
    while (this.#machine.ms < end) this.#step();
    this.#handOverSaves();
  }

  get #quietMs() {
    return this.#machine.ms - this.#lastActive;
  }

  get #leadMs() {
    return this.#machine.ms - (performance.now() - this.#epoch);
  }

  get #mayRun() {
    return this.#machine.ms < Math.min(this.#stopAt, this.#lastUsed + STOP_AFTER_MS);
  }

  #catchUpDoze() {
    const ms = Math.min(-this.#leadMs, this.#quietMs * DOZE_SHARE);
    if (this.#quietMs > DOZE_AFTER_MS && ms > 0) this.#machine.oversleep(ms);
  }

  #runSlice() {
    if (!this.#mayRun) return;
    const end = performance.now() + SLICE_MS;
    this.#catchUpDoze();
    this.#epoch += Math.max(0, -this.#leadMs - LONGEST_LAG_MS);
    let waitMs = 0;
    while (waitMs <= 0 && performance.now() < end && this.#mayRun) {
      this.#step();
      waitMs = this.#leadMs - (this.#isAsleep ? 0 : LONGEST_LEAD_MS);
      if (this.#quietMs > DOZE_AFTER_MS && this.#isAsleep) waitMs = this.#quietMs * DOZE_SHARE;
    }
    this.#handOverSaves();
    this.#runAfter(waitMs);
  }

  #runAfter(ms) {
    clearTimeout(this.#timer);
    if (ms > 0) {
      this.#timer = setTimeout(() => this.#runSlice(), ms);
    } else if (!this.#isQueued) {
      this.#isQueued = true;
      this.#atOnce.port2.postMessage(null);
    }
  }

  #step() {
    const machine = this.#machine;
    const { panel } = machine;
    // Until the first frame, the firmware is not listening.
    if (this.#hasShown) this.#contacts.moveNext();
    this.#isAsleep = machine.step() > 0;
    // A frame is whole once a step has added nothing to it.
    if (this.#isDrawing && !panel.isChanged) {
      this.#hasShown = true;
      this.#tell({ frame: panel.pixels });
    }
    [this.#isDrawing, panel.isChanged] = [panel.isChanged, false];
    if (machine.hertz !== this.#hertz) {
      this.#hertz = machine.hertz;
      this.#tell({ note: { hertz: this.#hertz, ms: machine.ms } });
    }
    const isUsed = this.#isDrawing || this.#contacts.isInUse;
    if (isUsed) this.#lastUsed = machine.ms;
    if (isUsed || !this.#isAsleep || this.#hertz) this.#lastActive = machine.ms;
  }

  #handOverSaves() {
    const sectors = this.#machine.takeChanges();
    if (sectors.size) this.#tell({ sectors });
  }
}

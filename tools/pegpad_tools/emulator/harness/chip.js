// An RP2040 on a handheld's circuit board, from one reset to the next.

import { RP2040 } from 'rp2040js';

import * as cache from './cache.js';
import { FLASH_START, locate, shareMemory } from './memory.js';
import { PanelBus } from './panel.js';
import { Serial } from './serial.js';
import { runThumb, shareRegisters } from './thumb.js';

const WATCHDOG = 0x40058;
const AIRCR = 0xd0c;
const SYSRESETREQ = 1 << 2;
const ROM_END = 0x4000;
// A battery of 3.9 V behind the boards' divider of three, on the ADC's 12 bits.
const ADC_READING = Math.round((3.9 / 3 / 3.3) * 4095);
const LONGEST_BURST_CYCLES = 1 << 20;

export class Chip {
  wantsReset = false;
  asleepNanos = 0;
  // When the last byte went to the panel, for each time that the chip drew and then slept.
  frames = [];
  #lastFrame = 0;
  #stallNanos = 0;
  #quickPath;
  #cached;

  /**
   * `board.quickPath` may stand in for `runThumb`.
   * `routines` does the work at the boot ROM's breakpoints, as a `FlashChip` does.
   * `before` is the chip that has just reset itself, if any.
   */
  constructor(board, routines, before) {
    const mcu = (this.mcu = new RP2040());
    shareMemory(mcu);
    shareRegisters(mcu.core);
    this.#quickPath = board.quick && (board.quickPath ?? runThumb);
    this.#cached = board.flashCache;
    if (this.#cached) this.#cacheBlockReads();
    this.panel = new PanelBus(mcu, board);
    this.serial = new Serial(mcu);
    mcu.adc.channelValues.fill(ADC_READING);

    const ignore = () => {};
    // rp2040js does no more for SEV than to log it.
    const info = (_, message) => (mcu.core.eventRegistered ||= message === 'SEV');
    mcu.logger = { debug: ignore, info, warn: ignore, error: ignore };
    mcu.onBreak = (number) => {
      const { PC, registers } = mcu.core;
      if (PC >= ROM_END) throw new Error(`the runtime gave up at 0x${PC.toString(16)}`);
      this.#stallNanos = routines.call(number, registers);
      // Every use of the flash routines ends with the one that empties the cache.
      if (this.#cached) cache.flush();
    };
    this.#watchForReset(before?.mcu.peripherals[WATCHDOG]);

    // Straight to the second-stage loader: the boot ROM would read it from the flash chip.
    mcu.core.reset();
    mcu.core.PC = FLASH_START;
  }

  get nanos() {
    return this.mcu.clock.nanos;
  }

  /** rp2040js has no pull-ups, so every pin that nothing holds low is driven high. */
  holdLow(pins) {
    for (const pin of this.mcu.gpio) {
      const high = !pins.includes(pin.index);
      if (pin.rawInputValue !== high) pin.setInputValue(high);
    }
  }

  runUntil(nanos) {
    const { mcu } = this;
    const { clock, core } = mcu;
    while (clock.nanos < nanos && !this.wantsReset) {
      const ahead = Math.min(nanos, clock.nextAlarm?.nanos ?? nanos) - clock.nanos;
      if (core.waiting) {
        this.#sleep(ahead);
        continue;
      }
      const cycleNanos = 1e9 / mcu.clkSys;
      if (this.#quickPath && !core.interruptsUpdated) {
        const budget = Math.min(Math.ceil(ahead / cycleNanos), LONGEST_BURST_CYCLES);
        const cycles = this.#quickPath(core, budget, this.#cached);
        clock.tick(cycles * cycleNanos);
        if (cycles >= budget) continue;
      }
      const cycles = core.executeInstruction();
      clock.tick(cycles * cycleNanos + this.#stallNanos);
      this.#stallNanos = 0;
    }
  }

  /** The quick path leaves loads of several words from flash, as in memcpy, to rp2040js. */
  #cacheBlockReads() {
    const { mcu } = this;
    const read = mcu.readUint32.bind(mcu);
    cache.flush();
    mcu.readUint32 = (address) => {
      if (address >>> 24 === FLASH_START >>> 24) {
        this.#stallNanos += (cache.waitFor(locate(address)) * 1e9) / mcu.clkSys;
      }
      return read(address);
    };
  }

  #sleep(nanos) {
    const { clock, core } = this.mcu;
    // rp2040js wakes only for a device's interrupt that arrives during the sleep.
    const pending = core.pendingInterrupts & core.enabledInterrupts || core.pendingSystick;
    if (pending && !core.IPSR) {
      core.waiting = false;
      return;
    }
    if (this.panel.lastByteNanos > this.#lastFrame) {
      this.#lastFrame = this.panel.lastByteNanos;
      this.frames.push(this.#lastFrame);
    }
    this.asleepNanos += nanos;
    clock.tick(nanos);
  }

  #watchForReset(earlierWatchdog) {
    const { peripherals, ppb } = this.mcu;
    const watchdog = peripherals[WATCHDOG];
    watchdog.onWatchdogTrigger = () => (this.wantsReset = true);
    if (earlierWatchdog) {
      watchdog.scratchData = earlierWatchdog.scratchData;
      watchdog.reason = earlierWatchdog.reason;
    }
    const write = ppb.writeUint32.bind(ppb);
    ppb.writeUint32 = (offset, value) => {
      if (offset === AIRCR && value & SYSRESETREQ) this.wantsReset = true;
      else write(offset, value);
    };
  }
}

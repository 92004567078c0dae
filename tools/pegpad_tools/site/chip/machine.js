// A handheld on the emulator's chip. Unlike the emulator's, its bus and flash take no time.

import { Chip } from '../../emulator/harness/chip.js';
import { SECTOR } from '../../emulator/harness/flash.js';
import { buffer, flash, locate } from '../../emulator/harness/memory.js';
import { BootRom } from './boot_rom.js';
import { newPanel } from './panels.js';
import { runTranslated as quickPath } from './translator/index.js';

const SPI_DATA_REGISTERS = [0x4003c008, 0x40040008];
const PAGE_BYTES = 256;
const STEP_NANOS = 1e6;

export class Machine {
  #handheld;
  #disk;
  #bootRom = new BootRom();
  #held = [];
  // The time up to the last reset, at which a chip's own clock starts again.
  #earlierNanos = 0;

  /** `disk` is the range of sectors that hold the files, and `sectors` those that are not blank. */
  constructor({ handheld, firmware, disk, sectors }) {
    this.#handheld = handheld;
    this.#disk = disk;
    flash.set(firmware);
    // Past its end, a flash chip's start comes round again. So every image finds the same small
    // chip, and makes the same disk.
    flash.copyWithin(disk.end * SECTOR.bytes, 0, PAGE_BYTES);
    for (const [number, bytes] of sectors) flash.set(bytes, number * SECTOR.bytes);
    this.panel = newPanel(handheld.panel);
    this.#start();
  }

  get ms() {
    return (this.#earlierNanos + this.chip.nanos) / 1e6;
  }

  /** The buzzer's note, or 0. */
  get hertz() {
    const pin = this.#handheld.buzzer;
    if (pin === null) return 0;
    const { pwm, clkSys } = this.chip.mcu;
    const { cc, div, top } = pwm.channels[(pin >> 1) & 7];
    const duty = pin & 1 ? cc >>> 16 : cc & 0xffff;
    return duty ? Math.round(clkSys / (div / 16) / (top + 1)) : 0;
  }

  /** From now on these buttons are down, and no others. */
  hold(letters) {
    this.#held = letters;
    this.chip.holdLow(letters.map((letter) => this.#handheld.buttons[letter]));
  }

  /** Runs for a millisecond, and returns the share of it that the chip slept. */
  step() {
    const { chip } = this;
    chip.asleepNanos = chip.frames.length = 0;
    chip.runUntil(chip.nanos + STEP_NANOS);
    this.#drivePanel();
    if (chip.wantsReset) this.#start(chip);
    return chip.asleepNanos / STEP_NANOS;
  }

  /** Lets the time pass without waking the chip for each of its timers. */
  oversleep(ms) {
    const { clock, core } = this.chip.mcu;
    if (core.waiting) clock.tick(ms * 1e6);
  }

  /** The disk's sectors that have changed since the last call, by their numbers. */
  takeChanges() {
    const { changed } = this.#bootRom.flashChip;
    const numbers = [...changed].filter((number) => number >= this.#disk.start);
    changed.clear();
    const content = (number) => flash.slice(number * SECTOR.bytes, (number + 1) * SECTOR.bytes);
    return new Map(numbers.map((number) => [number, content(number)]));
  }

  #start(before) {
    this.#earlierNanos += before?.nanos ?? 0;
    const board = { ...this.#handheld.wiring, quick: true, quickPath, instantBus: true };
    this.chip = new Chip(board, this.#bootRom, before);
    this.#bootRom.mcu = this.chip.mcu;
    this.hold(this.#held);
    for (const channel of this.chip.mcu.dma.channels) this.#sendRowsWhole(channel);
  }

  /** Byte by byte, rp2040js would take longer over a frame than over all the work of drawing it. */
  #sendRowsWhole(channel) {
    const start = channel.start.bind(channel);
    channel.start = () => {
      if (SPI_DATA_REGISTERS.includes(channel.writeAddr)) {
        this.#drivePanel();
        const row = new Uint8Array(buffer, locate(channel.readAddr), channel.transCountReload);
        this.panel.take('data', row);
      } else if (!SPI_DATA_REGISTERS.includes(channel.readAddr)) {
        start();
      }
    };
  }

  #drivePanel() {
    const { events } = this.chip.panel;
    for (const [kind, bytes] of events) if (kind !== 'reset') this.panel.take(kind, bytes);
    events.length = 0;
  }
}

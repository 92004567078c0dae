// Stands in for the RP2040's boot ROM, whose floating-point code is licensed only for use on a
// real RP2040, or under the GPL. It has the tables that the Pico SDK looks up. Each routine in
// them is a breakpoint and a return, and its work is done here.

import {
  breakAndReturn, FlashChip, FUNCTION_TABLE_POINTER, ROUTINES as FLASH_ROUTINES,
} from '../../emulator/harness/flash.js';
import { buffer, locate, ram, rom } from '../../emulator/harness/memory.js';
import { countBits } from '../../emulator/harness/thumb.js';
import { DOUBLE_ROUTINES, FLOAT_ROUTINES, FLOAT_TABLE_SLOTS } from './rom_floats.js';

const STACK_TOP = 0x20042000;
const [VERSION_AT, VERSION] = [0x13, 3];
const DATA_TABLE_POINTER = 0x16;
const LOOKUP_POINTER = 0x18;
const HEADER_BYTES = 0x20;
const THUMB = 1;

const memory = new Uint8Array(buffer);
const view = new DataView(buffer, rom.byteOffset, rom.length);

function fill(registers) {
  const start = locate(registers[0]);
  if (start >= 0) ram.fill(registers[1], start, start + registers[2]);
}

function copy(registers, mcu) {
  const count = registers[2];
  const to = locate(registers[0]);
  const from = locate(registers[1]);
  if (to >= 0 && from >= 0) {
    memory.copyWithin(to, from, from + count);
  } else {
    // The USB controller's buffers.
    for (let at = 0; at < count; at++) {
      mcu.writeUint8(registers[0] + at, mcu.readUint8(registers[1] + at));
    }
  }
}

const FUNCTIONS = {
  P3: (r) => (r[0] = countBits(r[0])),
  L3: (r) => (r[0] = Math.clz32(r[0])),
  T3: (r) => (r[0] = r[0] ? 31 - Math.clz32(r[0] & -r[0]) : 32),
  MS: fill,
  S4: fill,
  MC: copy,
  C4: copy,
};

function lookUp(registers) {
  let entry = registers[0];
  while (rom[entry] && view.getUint16(entry, true) !== registers[1]) entry += 4;
  registers[0] = view.getUint16(entry + 2, true);
}

function lacking() {
  throw new Error('the firmware called a routine that the stand-in boot ROM lacks');
}

export class BootRom {
  // The chip whose peripherals the routines reach.
  mcu;
  // By their breakpoints' numbers. The first few are the flash chip's.
  #routines = Array(1 + FLASH_ROUTINES.length);
  #end = HEADER_BYTES;

  constructor() {
    const functions = [
      // The SDK also looks up R3, to reverse bits, but nothing in the image calls it.
      ...[...FLASH_ROUTINES, 'R3'].map((code) => [code, this.#routine(lacking)]),
      ...Object.entries(FUNCTIONS).map(([code, work]) => [code, this.#routine(work)]),
    ];
    const data = [
      ['SF', this.#floatTable(FLOAT_ROUTINES)],
      ['SD', this.#floatTable(DOUBLE_ROUTINES)],
    ];
    view.setUint32(0, STACK_TOP, true);
    rom[VERSION_AT] = VERSION;
    view.setUint16(FUNCTION_TABLE_POINTER, this.#table(functions), true);
    view.setUint16(DATA_TABLE_POINTER, this.#table(data), true);
    view.setUint16(LOOKUP_POINTER, this.#routine(lookUp), true);
    // It finds its own routines in the table, and takes them over.
    this.flashChip = new FlashChip();
  }

  /** Nothing takes time here, not even an erase. */
  call(number, registers) {
    const work = this.#routines[number];
    if (work) work(registers, this.mcu);
    else this.flashChip.call(number, registers);
    return 0;
  }

  #routine(work) {
    return this.#place([breakAndReturn(this.#routines.push(work) - 1)]) | THUMB;
  }

  #table(entries) {
    const word = ([code, address]) =>
      code.charCodeAt(0) | (code.charCodeAt(1) << 8) | (address << 16);
    return this.#place([...entries.map(word), 0]);
  }

  #floatTable(routines) {
    const entry = (_, slot) => this.#routine(routines[4 * slot] ?? lacking);
    return this.#place(Array.from({ length: FLOAT_TABLE_SLOTS }, entry));
  }

  #place(words) {
    const start = this.#end;
    words.forEach((word, index) => view.setUint32(start + 4 * index, word, true));
    this.#end += 4 * words.length;
    return start;
  }
}

// The boot ROM's flash routines, which would talk to a flash chip that rp2040js does not have.
// Each is replaced by a breakpoint and a return, and its work is done here.

import { flash, locate, ram, rom } from './memory.js';

// Typical times of the Pico's W25Q16JV.
export const SECTOR = { bytes: 4096, nanos: 45e6 };
const PAGE = { bytes: 256, nanos: 0.4e6 };

export const ROUTINES = ['RE', 'RP', 'IF', 'EX', 'FC', 'CX'];
const [ERASE, PROGRAM] = [1, 2];
export const FUNCTION_TABLE_POINTER = 0x14;
const BKPT = 0xbe00;
const BX_LR = 0x4770;

/** The two instructions of a routine that is done outside the chip. */
export const breakAndReturn = (number) => (BX_LR << 16) | BKPT | number;

export class PowerCut extends Error {}

export class FlashChip {
  erases = 0;
  programs = 0;
  // The power fails half-way through the sector or page that counts this down to zero.
  writesUntilCut = Infinity;
  // The numbers of the sectors that were written to, until someone clears it.
  changed = new Set();

  constructor() {
    const view = new DataView(rom.buffer, rom.byteOffset, rom.length);
    for (let entry = view.getUint16(FUNCTION_TABLE_POINTER, true); rom[entry]; entry += 4) {
      const number = ROUTINES.indexOf(String.fromCharCode(rom[entry], rom[entry + 1])) + 1;
      const start = view.getUint16(entry + 2, true) & ~1;
      if (number) view.setUint32(start, breakAndReturn(number), true);
    }
  }

  /** Does the work of the routine at a breakpoint, and returns the nanoseconds that it takes. */
  call(number, [offset, second, third]) {
    let nanos = 0;
    if (number === ERASE) {
      for (let done = 0; done < second; done += SECTOR.bytes, nanos += SECTOR.nanos) {
        this.erases++;
        this.#write(offset + done, SECTOR.bytes, () => 0xff);
      }
    } else if (number === PROGRAM) {
      for (let done = 0; done < third; done += PAGE.bytes, nanos += PAGE.nanos) {
        const source = locate(second + done);
        this.programs++;
        // Programming can only clear bits.
        this.#write(offset + done, PAGE.bytes, (old, index) => old & ram[source + index]);
      }
    }
    return nanos;
  }

  #write(offset, length, change) {
    const cut = --this.writesUntilCut === 0;
    this.changed.add(Math.floor(offset / SECTOR.bytes));
    for (let index = 0; index < (cut ? length / 2 : length); index++) {
      flash[offset + index] = change(flash[offset + index], index);
    }
    if (cut) throw new PowerCut();
  }
}

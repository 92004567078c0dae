// A quicker path than the harness's interpreter, for a phone to keep up with the chip: code that
// has run often is translated to WebAssembly. It is only for Pegpad's image, whose code never
// changes once it has run.

import {
  FLASH_START, locate, ram, RAM_START, registers,
} from '../../../emulator/harness/memory.js';
import { runThumb } from '../../../emulator/harness/thumb.js';
import { divider } from './divider.js';
import { translate } from './regions.js';
import {
  BLOCK, BLOCK_BITS, CODE_END, CYCLES_LEFT, entries, flags, MORE_LOCALS, PC, PLACE, register,
  RESULT,
} from './state.js';
import {
  above, add, and, branch, callInTable, compile, get, giveBack, greater, equal, isZero, load32,
  loop, set, shiftLeft, shiftRight, subtract, when,
} from './wasm.js';

// Translating code costs about as much as interpreting it this often.
const RUNS_BEFORE_TRANSLATING = 2000;

const runs = new Uint16Array(CODE_END / 2);
const stop = giveBack(get(CYCLES_LEFT));

// Goes from one translated function to the next, while there is one and it gets anywhere.
const dispatch = compile(MORE_LOCALS, [
  loop('next',
    set(PLACE, subtract(register(PC), RAM_START)),
    when(above(get(PLACE), ram.length - 1),
      set(PLACE, subtract(register(PC), FLASH_START)),
      when(above(get(PLACE), CODE_END - ram.length - 1), stop),
      set(PLACE, add(get(PLACE), ram.length))),
    set(RESULT, load32(shiftLeft(get(PLACE), 1), entries.byteOffset)),
    when(isZero(get(RESULT)), stop),
    set(BLOCK, and(get(RESULT), (1 << BLOCK_BITS) - 1)),
    set(RESULT, callInTable(shiftRight(get(RESULT), BLOCK_BITS), get(BLOCK), get(CYCLES_LEFT))),
    when(equal(get(RESULT), get(CYCLES_LEFT)), stop),
    set(CYCLES_LEFT, get(RESULT)),
    when(greater(get(CYCLES_LEFT), 0), branch('next'))),
  stop,
], { usesTable: true });

/** As `runThumb`, but it may overspend by a little, and leave a flag stale that nothing reads. */
export function runTranslated(core, budget) {
  let left = budget;
  divider.sio = core.rp2040.sio;
  while (left > 0) {
    if (entries[locate((registers[PC] &= ~1)) >> 1]) left = runFromEntry(core, left);
    if (left <= 0) break;
    const pc = registers[PC];
    const cycles = runThumb(core, left, false, true);
    if (!cycles) break;
    left -= cycles;
    if (++runs[locate(pc) >> 1] === RUNS_BEFORE_TRANSLATING) translate(pc);
  }
  return budget - left;
}

function runFromEntry(core, budget) {
  flags[0] = core.N ? -1 : core.Z ? 0 : 1;
  flags[1] = core.C;
  flags[2] = core.V;
  const left = dispatch(0, budget);
  core.N = flags[0] < 0;
  core.Z = flags[0] === 0;
  core.C = flags[1] === 1;
  core.V = flags[2] === 1;
  return left;
}

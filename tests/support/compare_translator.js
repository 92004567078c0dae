// Runs random programs as translated code and on the harness's interpreter, from the same random
// states, and gives the cycles that were compared and the programs that came out differently.

import {
  buffer, ram, RAM_START, registers,
} from '../../tools/pegpad_tools/emulator/harness/memory.js';
import { runThumb } from '../../tools/pegpad_tools/emulator/harness/thumb.js';
import { runTranslated } from '../../tools/pegpad_tools/site/chip/translator/index.js';
import { decode } from '../../tools/pegpad_tools/site/chip/translator/instructions.js';
import { translate } from '../../tools/pegpad_tools/site/chip/translator/regions.js';
import { entries } from '../../tools/pegpad_tools/site/chip/translator/state.js';

const DATA_BYTES = 4096;
const CODE_AT = 0x20000;
const LENGTH = 16;
const BKPT = 0xbe00;
const EDGES = [0, 1, 31, 32, 33, 255, 0x7fffffff, 0x80000000, 0xffffffff];

let seed = 1;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0);
const below = (limit) => (random() >>> 8) % limit;
const pointer = () => RAM_START + 64 + 4 * below(200);
const KINDS = [random, pointer, pointer, () => 4 * below(8), () => EDGES[below(EDGES.length)]];
// Any opcode; one of two registers; and a conditional branch a little way forward.
const OPCODES = [
  () => below(1 << 16),
  () => 0x4000 | below(0x800),
  () => 0xd000 | (below(14) << 8) | below(3),
];

const code = new Uint16Array(buffer, CODE_AT, LENGTH + 8);
const data = Uint8Array.from({ length: DATA_BYTES }, () => below(256));

/** An instruction at a time, so that the program does not end early at one that both leave. */
function write(start) {
  code.fill(BKPT);
  for (let at = 0; at < LENGTH; at++) {
    do code[at] = OPCODES[below(8) < 4 ? 0 : 1 + below(2)]();
    while (!suits(start, at));
  }
}

function suits(start, at) {
  const pc = RAM_START + CODE_AT + 2 * at;
  const instruction = decode(pc);
  if (!instruction || instruction.target <= pc || instruction.target > pc + 12) return false;
  const end = outcome(start, runThumb);
  // The last may also jump anywhere.
  return end && (at === LENGTH - 1 ? end.pc !== pc : end.pc > pc && end.pc - pc < 64);
}

function outcome(start, run) {
  const core = { ...start.flags, rp2040: {} };
  ram.set(data);
  registers.set(start.registers);
  try {
    const cycles = run(core, 1000);
    const state = [cycles, core.N, core.Z, core.C, core.V, ...registers].join();
    return { cycles, state, pc: registers[15], data: ram.slice(0, DATA_BYTES) };
  } catch (error) {
    // Only the interpreter looks for these.
    if (!error.message.startsWith('unaligned')) throw error;
  }
}

globalThis.compareTranslator = (programs) => {
  let cycles = 0;
  const different = [];
  for (let trial = 0; trial < programs; trial++) {
    const sign = below(3);
    const start = {
      registers: Array.from({ length: 16 }, () => KINDS[below(KINDS.length)]()),
      flags: { N: sign === 1, Z: sign === 2, C: below(2) === 1, V: below(2) === 1 },
    };
    start.registers[13] = pointer();
    start.registers[15] = RAM_START + CODE_AT;
    write(start);
    const meant = outcome(start, runThumb);
    entries.fill(0, CODE_AT / 2, CODE_AT / 2 + code.length);
    translate(RAM_START + CODE_AT);
    const got = outcome(start, runTranslated);
    cycles += meant.cycles;
    if (got?.state !== meant.state || got.data.some((byte, at) => byte !== meant.data[at])) {
      different.push([...code].map((opcode) => opcode.toString(16)).join(' '));
    }
  }
  return { cycles, different };
};

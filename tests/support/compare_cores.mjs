// Runs every 16-bit opcode on the quick path and on rp2040js, from the same random states, and
// prints how many the quick path took and which of them came out differently.

import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const harness = pathToFileURL(process.argv[2] + '/');
const { RP2040 } = createRequire(harness)('rp2040js');
const { ram, shareMemory } = await import(new URL('memory.js', harness));
const { runThumb, shareRegisters } = await import(new URL('thumb.js', harness));

const RAM = 0x20000000;
const USED = 2048;
const CODE = 512;
const EDGES = [0, 1, 31, 32, 33, 255, 0x7fffffff, 0x80000000, 0xffffffff];

let seed = 1;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0);
const below = (limit) => (random() >>> 8) % limit;
const pointer = () => RAM + 64 + 4 * below(200);
const KINDS = [random, pointer, () => 4 * below(8), () => EDGES[below(EDGES.length)]];

const mcu = new RP2040();
const { core } = mcu;
shareMemory(mcu);
shareRegisters(core);
const memory = Uint8Array.from({ length: USED }, () => below(256));

function outcome(opcode, start, run) {
  ram.set(memory);
  mcu.sramView.setUint32(CODE, (start.next << 16) | opcode, true);
  core.registers.set(start.registers);
  core.APSR = start.flags;
  const cycles = run();
  return { cycles, state: [cycles, core.APSR, ...core.registers].join(), ram: ram.slice(0, USED) };
}

let taken = 0;
const different = [];
for (let trial = 0; trial < 2 << 16; trial++) {
  const opcode = trial & 0xffff;
  const registers = Array.from({ length: 16 }, () => KINDS[below(KINDS.length)]());
  registers[13] = pointer();
  registers[15] = RAM + CODE;
  // No result is both negative and zero.
  const flags = (below(3) << 30) | (below(4) << 28);
  const start = { registers, flags, next: 0xf800 | below(0x800) };
  let quick;
  try {
    quick = outcome(opcode, start, () => runThumb(core, 1));
  } catch (error) {
    if (!error.message.startsWith('unaligned')) throw error;
  }
  if (!quick?.cycles) continue;
  taken++;
  const plain = outcome(opcode, start, () => core.executeInstruction());
  if (quick.state !== plain.state || Buffer.compare(quick.ram, plain.ram)) {
    different.push(opcode.toString(16));
  }
}
console.log(JSON.stringify({ taken, different }));

// Answers each line of JSON on standard input with one on standard output. The chip runs only
// when it is asked to, so a run is the same however busy the computer is.

import { createInterface } from 'node:readline';

import { Chip } from './chip.js';
import { FlashChip, PowerCut } from './flash.js';
import { flash, ram, rom } from './memory.js';

// How often a run looks whether the chip has printed something.
const SLICE_NANOS = 1e6;

// rp2040js complains here of each register that it lacks, such as the second core's.
console.warn = () => {};

// The reader has gone, so nobody is left to tell.
process.stdout.on('error', () => process.exit());

const decode = (text) => Buffer.from(text, 'base64');
const encode = (bytes) => Buffer.from(bytes).toString('base64');

let board, flashChip, chip;
// The time up to the last reset, at which a chip's own clock starts again.
let earlierNanos = 0;

function restart(before) {
  earlierNanos += chip?.nanos ?? 0;
  chip = new Chip(board, flashChip, before);
}

const requests = {
  wire(request) {
    board = request.board;
    rom.set(decode(request.rom));
    flashChip = new FlashChip();
  },

  powerOn() {
    ram.fill(0);
    flashChip.writesUntilCut = Infinity;
    restart();
  },

  readFlash: ({ offset, length }) => ({ data: encode(flash.subarray(offset, offset + length)) }),

  readRam: () => ({ data: encode(ram) }),

  writeFlash({ offset, data }) {
    flash.set(decode(data), offset);
  },

  cutPower({ writes }) {
    flashChip.writesUntilCut = writes;
  },

  run({ ms, lowPins, send, untilPrinted }) {
    const { serial, panel } = chip;
    const end = chip.nanos + ms * 1e6;
    let powered = true;
    chip.holdLow(lowPins);
    serial.send(decode(send));
    chip.asleepNanos = 0;
    try {
      while (chip.nanos < end && !chip.wantsReset && !(untilPrinted && serial.received.length)) {
        chip.runUntil(Math.min(end, chip.nanos + SLICE_NANOS));
      }
    } catch (error) {
      if (!(error instanceof PowerCut)) throw error;
      powered = false;
    }
    const reply = {
      powered,
      ms: (earlierNanos + chip.nanos) / 1e6,
      asleepMs: chip.asleepNanos / 1e6,
      frames: chip.frames.splice(0).map((nanos) => (earlierNanos + nanos) / 1e6),
      panel: panel.events.splice(0).map(([kind, bytes]) => [kind, encode(bytes)]),
      backlit: panel.backlit,
      printed: encode(Buffer.concat(serial.received.splice(0))),
      connected: serial.connected && !chip.wantsReset,
      reset: chip.wantsReset,
      erases: flashChip.erases,
      programs: flashChip.programs,
    };
    if (chip.wantsReset) restart(chip);
    return reply;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  let reply;
  try {
    reply = requests[request.do](request) ?? {};
  } catch (error) {
    reply = { error: error.message };
  }
  process.stdout.write(JSON.stringify({ ...reply, number: request.number }) + '\n');
}

// MicroPython divides for every look-up of a name. Leaving translated code for each of the
// hardware divider's registers would take longer than all else, so they are reached from within.

import { register, RESULT, setRegister } from './state.js';
import { block, branch, callOut, equal, set, when } from './wasm.js';

const SIO = 0xd0000000;
const [FIRST_REGISTER, LAST_REGISTER] = [0x60, 0x78];
const WRITING = 1;

// rp2040js's model, of the chip that is running.
export const divider = { sio: undefined };

function reach(offset, value) {
  if (!(offset & WRITING)) return divider.sio.readUint32(offset) | 0;
  divider.sio.writeUint32(offset - WRITING, value >>> 0);
  return 0;
}

/** `access` loads or stores the word at that offset from `base`. */
export function orDivider(access, isLoad, number, base, offset) {
  if (offset < FIRST_REGISTER || offset > LAST_REGISTER) return access;
  const divide = isLoad
    ? setRegister(number, callOut(offset, 0))
    : set(RESULT, callOut(offset + WRITING, register(number)));
  const write = (needed, giveUp) =>
    block('done', when(equal(base, SIO), divide, branch('done')), access.write(needed, giveUp));
  return { ...access, write, calls: reach };
}

// Where translated code finds the processor's state, and its own locals.

import { buffer, ram, registers, SPARE_AT } from '../../../emulator/harness/memory.js';
import { load32, store32 } from './wasm.js';

export const [SP, LR, PC] = [13, 14, 15];
export const register = (number) => load32(registers.byteOffset + 4 * number);
export const setRegister = (number, value) => store32(registers.byteOffset + 4 * number, value);

// The last result, off which N and Z are read; and carry and overflow, as 0 or 1.
export const flags = new Int32Array(buffer, SPARE_AT, 3);
// In a set of flags, each of those three has a bit.
export const [NZ, C, V] = [1, 2, 4];
export const ALL_FLAGS = NZ | C | V;
const placeOf = (flag) => flags.byteOffset + 4 * (flag >> 1);
export const flag = (which) => load32(placeOf(which));
export const setFlag = (which, value) => store32(placeOf(which), value);

// Code is translated in RAM, and in this much of the flash that follows it in the buffer.
export const CODE_END = ram.length + 1024 * 1024;
// For each halfword of code at which a function can be entered: that function's index in the
// table, and below it the number of the block. Otherwise 0.
export const entries = new Int32Array(buffer, flags.byteOffset + flags.byteLength, CODE_END / 2);
export const BLOCK_BITS = 10;

export const [BLOCK, CYCLES_LEFT, PLACE, LEFT, RIGHT, RESULT] = [0, 1, 2, 3, 4, 5];
export const MORE_LOCALS = 4;

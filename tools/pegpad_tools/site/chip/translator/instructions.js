// One Thumb instruction as WebAssembly, with the results and cycle counts of the harness's
// `thumb.js`. Its parts:
//
//   write(needed, giveUp)  its code. Only the flags in `needed` have to be set. `giveUp` is code
//                          that leaves the instruction to an interpreter, as for a peripheral.
//   reads, sets            flags
//   target, condition      of a branch to a known place
//   leaves                 it sets the program counter to anywhere
//   returnsHere            it is a call
//   calls                  JavaScript that its code calls

import {
  buffer, flash, FLASH_START, locate, ram, RAM_START,
} from '../../../emulator/harness/memory.js';
import { orDivider } from './divider.js';
import {
  ALL_FLAGS, C, flag, LEFT, LR, NZ, PC, PLACE, register, RESULT, RIGHT, setFlag, setRegister, SP, V,
} from './state.js';
import {
  above, add, and, equal, get, invert, isZero, less, load16, load16Signed, load32, load8,
  load8Signed, multiply, or, set, shiftLeft, shiftRight, shiftSigned, store16, store32, store8,
  subtract, when, xor,
} from './wasm.js';

const halves = new Uint16Array(buffer);
const NOWHERE = -1;
// In the order of their register-offset encodings.
const ACCESSES = [store32, store16, store8, load8Signed, load32, load16, load8, load16Signed];
const STORES = ACCESSES.slice(0, 3);
const SHIFTS = [shiftLeft, shiftRight, shiftSigned];

const plain = (write, more) => ({ write, size: 2, cycles: 1, reads: 0, sets: 0, ...more });
const move = (to, value) => plain(() => setRegister(to, value));
const signBit = (value) => shiftRight(value, 31);

/** Undefined for an instruction that is never translated. */
export function decode(pc) {
  const at = locate(pc) >> 1;
  const op = halves[at];
  const [d, n, m, high] = [op & 7, (op >> 3) & 7, (op >> 6) & 7, (op >> 8) & 7];
  const [imm5, imm8] = [(op >> 6) & 31, op & 255];
  const isLoad = op & 0x800;
  const pool = ((pc + 4) & ~3) + imm8 * 4;
  const near = (store, load, bytes) =>
    access(isLoad ? load : store, d, add(register(n), imm5 * bytes));
  switch (op >> 11) {
    case 0:
    case 1:
    case 2: return shiftByConstant(SHIFTS[op >> 11], d, register(n), imm5);
    case 3: return (op & 0x200 ? difference : sum)(d, register(n), op & 0x400 ? m : register(m));
    case 4: return logic(high, imm8);
    case 5: return difference(NOWHERE, register(high), imm8);
    case 6: return sum(high, register(high), imm8);
    case 7: return difference(high, register(high), imm8);
    case 8: return imm5 < 16 ? twoLowRegisters(imm5, d, register(n)) : anyRegisters(op, pc);
    case 9: return { ...move(high, load32(locate(pool))), cycles: 2 };
    case 10:
    case 11: return access(ACCESSES[(op >> 9) & 7], d, add(register(n), register(m)));
    case 12:
    case 13: return orDivider(near(store32, load32, 4), isLoad, d, register(n), imm5 * 4);
    case 14:
    case 15: return near(store8, load8, 1);
    case 16:
    case 17: return near(store16, load16, 2);
    case 18:
    case 19: return access(isLoad ? load32 : store32, high, add(register(SP), imm8 * 4));
    case 20: return move(high, pool);
    case 21: return move(high, add(register(SP), imm8 * 4));
    case 22:
      if (high === 0) return move(SP, add(register(SP), (op & 0x80 ? -4 : 4) * (op & 127)));
      if (high === 2) return extension(op, d, register(n));
      return high >> 1 === 2 ? push(listed(op, LR)) : undefined;
    case 23: return high >> 1 === 2 ? pop(listed(op, PC)) : undefined;
    case 24:
    case 25: return several(isLoad, high, listed(imm8));
    case 26:
    case 27: return conditional((op >> 8) & 15, pc + 4 + ((op << 24) >> 23));
    case 28: return plain(() => [], { cycles: 2, target: pc + 4 + ((op << 21) >> 20) });
    case 30: return call(pc, op, halves[at + 1]);
  }
}

function logic(to, value, carry) {
  const write = (needed) => [
    set(RESULT, value),
    carry && needed & C ? setFlag(C, carry) : [],
    needed & NZ ? setFlag(NZ, get(RESULT)) : [],
    to === NOWHERE ? [] : setRegister(to, get(RESULT)),
  ];
  return plain(write, { sets: carry ? NZ | C : NZ });
}

function sum(to, first, second, carryIn = 0) {
  const [left, right, result] = [LEFT, RIGHT, RESULT].map(get);
  const carries = or(and(left, right), and(or(left, right), invert(result)));
  const write = (needed) => [
    set(LEFT, first),
    set(RIGHT, second),
    logic(to, carryIn ? add(add(left, right), carryIn) : add(left, right)).write(needed),
    needed & C ? setFlag(C, signBit(carries)) : [],
    needed & V ? setFlag(V, signBit(and(xor(left, result), xor(right, result)))) : [],
  ];
  return plain(write, { sets: ALL_FLAGS });
}

const difference = (to, first, second) => sum(to, first, invert(second), 1);

const lastBitOut = (shift, value, count) =>
  and(shiftRight(value, shift === shiftLeft ? subtract(32, count) : subtract(count, 1)), 1);

function shiftByConstant(shift, to, value, count) {
  if (count) return logic(to, shift(value, count), lastBitOut(shift, value, count));
  // To the right, 0 stands for 32.
  if (shift === shiftLeft) return logic(to, value);
  return logic(to, shift === shiftRight ? 0 : shift(value, 31), signBit(value));
}

/** It is not counted as setting the carry, which a shift by 0 leaves as it is. */
function shiftByRegister(shift, to, count) {
  const write = (needed, giveUp) => [
    set(RIGHT, and(count, 255)),
    when(above(get(RIGHT), 31), giveUp),
    needed & C ? when(get(RIGHT), setFlag(C, lastBitOut(shift, register(to), get(RIGHT)))) : [],
    logic(to, shift(register(to), get(RIGHT))).write(needed),
  ];
  return plain(write, { sets: NZ });
}

function twoLowRegisters(operation, d, other) {
  const own = register(d);
  switch (operation) {
    case 0: return logic(d, and(own, other));
    case 1: return logic(d, xor(own, other));
    case 2:
    case 3:
    case 4: return shiftByRegister(SHIFTS[operation - 2], d, other);
    case 5: return { ...sum(d, own, other, flag(C)), reads: C };
    case 6: return { ...sum(d, own, invert(other), flag(C)), reads: C };
    case 8: return logic(NOWHERE, and(own, other));
    case 9: return difference(d, 0, other);
    case 10: return difference(NOWHERE, own, other);
    case 11: return sum(NOWHERE, own, other);
    case 12: return logic(d, or(own, other));
    case 13: return logic(d, multiply(own, other));
    case 14: return logic(d, and(own, invert(other)));
    case 15: return logic(d, invert(other));
  }
}

/** ADD, CMP, MOV, BX and BLX. */
function anyRegisters(op, pc) {
  const [ADD, COMPARE, , EXCHANGE] = [0, 1, 2, 3];
  const [operation, to, from] = [(op >> 8) & 3, (op & 7) | ((op >> 4) & 8), (op >> 3) & 15];
  if (from === PC) return undefined;
  const [own, other] = [to === PC ? pc + 4 : register(to), register(from)];
  if (operation === EXCHANGE) return op & 7 ? undefined : jump(other, op & 0x80 && pc + 3);
  if (operation === COMPARE) return to === PC ? undefined : difference(NOWHERE, own, other);
  const value = operation === ADD ? add(own, other) : other;
  if (to === PC) return jump(value);
  return move(to, to === SP ? and(value, ~3) : value);
}

/** An address with its top bit set is the return from an exception. */
const aimAt = (address, giveUp) => [
  set(RESULT, address),
  when(less(get(RESULT), 0), giveUp),
  setRegister(PC, and(get(RESULT), ~1)),
];

function jump(address, link) {
  const write = (_, giveUp) => [aimAt(address, giveUp), link ? setRegister(LR, link) : []];
  return plain(write, { cycles: 2, leaves: true, returnsHere: Boolean(link) });
}

function call(pc, first, second) {
  if (second >> 11 !== 31) return undefined;
  const address = pc + 4 + ((first << 21) >> 9) + (second & 0x7ff) * 2;
  const write = () => [setRegister(LR, pc + 5), setRegister(PC, address)];
  return plain(write, { size: 4, cycles: 3, leaves: true, returnsHere: true });
}

const signMatchesOverflow = () => equal(signBit(flag(NZ)), flag(V));
// Each stands for itself and, with the next code, for its opposite.
const CONDITIONS = [
  [NZ, isZero(flag(NZ))],
  [C, flag(C)],
  [NZ, signBit(flag(NZ))],
  [V, flag(V)],
  [NZ | C, above(flag(C), isZero(flag(NZ)))],
  [NZ | V, signMatchesOverflow()],
  [NZ | V, above(signMatchesOverflow(), isZero(flag(NZ)))],
];

function conditional(code, target) {
  if (!CONDITIONS[code >> 1]) return undefined;
  const [reads, holds] = CONDITIONS[code >> 1];
  return plain(() => [], { reads, target, condition: code & 1 ? isZero(holds) : holds });
}

function extension(op, to, value) {
  const unused = op & 0x40 ? 24 : 16;
  return move(to, (op & 0x80 ? shiftRight : shiftSigned)(shiftLeft(value, unused), unused));
}

/** Sets PLACE, if that many bytes are in RAM. */
const findInRam = (address, bytes, otherwise) => [
  set(PLACE, subtract(address, RAM_START)),
  when(above(get(PLACE), ram.length - bytes), otherwise),
];

function access(how, number, address) {
  const findInFlash = (giveUp) => [
    set(PLACE, add(get(PLACE), RAM_START - FLASH_START)),
    when(above(get(PLACE), flash.length - 1), giveUp),
    set(PLACE, add(get(PLACE), flash.byteOffset)),
  ];
  const write = (_, giveUp) => STORES.includes(how)
    ? [findInRam(address, 1, giveUp), how(get(PLACE), register(number))]
    : [findInRam(address, 1, findInFlash(giveUp)), setRegister(number, how(get(PLACE)))];
  return plain(write, { cycles: 2 });
}

/** The low registers that have their bit set, and `ninth` for the bit above them. */
const listed = (bits, ninth) => [0, 1, 2, 3, 4, 5, 6, 7, ninth].filter((_, at) => bits & (1 << at));
const storeAll = (list) => list.map((number, at) => store32(get(PLACE), register(number), 4 * at));
const loadAll = (list) => list.map((number, at) => setRegister(number, load32(get(PLACE), 4 * at)));
const advance = (number, words) => setRegister(number, add(register(number), 4 * words));

function push(list) {
  const bytes = 4 * list.length;
  const write = (_, giveUp) => [
    findInRam(subtract(register(SP), bytes), bytes, giveUp),
    storeAll(list),
    advance(SP, -list.length),
  ];
  return plain(write, { cycles: 1 + list.length - list.includes(LR) });
}

function pop(list) {
  const low = list.filter((number) => number !== PC);
  const leaves = list.includes(PC);
  const write = (_, giveUp) => [
    findInRam(register(SP), 4 * list.length, giveUp),
    leaves ? aimAt(load32(get(PLACE), 4 * low.length), giveUp) : [],
    loadAll(low),
    advance(SP, list.length),
  ];
  return plain(write, { cycles: 1 + low.length + 2 * leaves, leaves });
}

function several(isLoad, base, list) {
  const write = (_, giveUp) => [
    findInRam(register(base), 4 * list.length, giveUp),
    isLoad ? loadAll(list) : storeAll(list),
    list.includes(base) ? [] : advance(base, list.length),
  ];
  return plain(write, { cycles: 1 + list.length });
}

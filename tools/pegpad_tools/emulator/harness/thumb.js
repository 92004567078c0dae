// A quick path through the common Thumb instructions, with the results and cycle counts of
// rp2040js. It stops before anything that touches a peripheral or the processor's own state,
// and leaves that instruction to rp2040js.

import * as cache from './cache.js';
import * as memory from './memory.js';

// Copies, because V8 folds a module's own constants into the code but not imported ones.
const { locate } = memory;
const { waitFor } = cache;
const RAM_SIZE = memory.ram.length;
const FLASH_END = RAM_SIZE + memory.flash.length;
const bytes = new Uint8Array(memory.buffer);
const halves = new Uint16Array(memory.buffer);
const words = new Int32Array(memory.buffer);
const r = memory.registers;
const SP = 13;
const LR = 14;
const PC = 15;

// Loads and stores, in the order of their register-offset encodings.
const STR = 0, STRH = 1, STRB = 2, LDRSB = 3, LDR = 4, LDRH = 5, LDRB = 6, LDRSH = 7;
const ALIGNMENT = Uint8Array.of(3, 1, 0, 0, 3, 1, 0, 1);

/** Makes an rp2040js core keep its registers where `runThumb` works on them. */
export function shareRegisters(core) {
  r.set(core.registers);
  core.registers = new Uint32Array(r.buffer, r.byteOffset, r.length);
}

/**
 * Runs until `budget` cycles are spent or an instruction needs rp2040js. Returns the cycles.
 * With `cached`, reads of flash that miss its cache take their time, which rp2040js leaves out.
 * With `toNextJump`, it also stops once it has jumped.
 */
export function runThumb(core, budget, cached = false, toNextJump = false) {
  const budgetAfterJump = toNextJump ? 0 : budget;
  const cachedEnd = cached ? FLASH_END : 0;
  let pc = r[PC] & ~1;
  let cycles = 0;
  // N and Z are read off the last result.
  let result = core.N ? -1 : core.Z ? 0 : 1;
  let carry = core.C ? 1 : 0;
  let overflow = core.V ? 1 : 0;

  run: for (; cycles < budget; pc = (pc + 2) | 0, cycles = (cycles + 1) | 0) {
    const at = locate(pc);
    if (at < 0) break;
    if (at < cachedEnd && at >= RAM_SIZE) cycles += waitFor(at);
    const op = halves[at >> 1];
    const d = op & 7;
    const n = (op >> 3) & 7;
    const high = (op >> 8) & 7;
    const imm5 = (op >> 6) & 31;
    const imm8 = op & 255;
    // A case is done with `continue`, or leaves for the adder or for memory with these set.
    // All start as integers, so that the JIT never meets `undefined` in them.
    // eslint-disable-next-line no-useless-assignment
    let target = d, left = 0, right = 0, carryIn = 0, access = 0, address = 0;

    toMemory: {
      toAdder: switch (op >> 11) {
        case 0: // LSLS
          if (imm5) carry = (r[n] >> (32 - imm5)) & 1;
          r[d] = result = r[n] << imm5;
          continue;
        case 1: // LSRS, in which 0 stands for 32
          carry = (r[n] >> (imm5 - 1)) & 1;
          r[d] = result = imm5 ? (r[n] >>> imm5) | 0 : 0;
          continue;
        case 2: // ASRS, likewise
          carry = (r[n] >> (imm5 - 1)) & 1;
          r[d] = result = r[n] >> (imm5 || 31);
          continue;
        case 3: // ADDS, SUBS with three operands
          carryIn = (op >> 9) & 1;
          left = r[n];
          right = (op & 0x400 ? imm5 & 7 : r[imm5 & 7]) ^ -carryIn;
          break;
        case 4: // MOVS
          r[high] = result = imm8;
          continue;
        case 5: // CMP
          target = -1; left = r[high]; right = ~imm8; carryIn = 1;
          break;
        case 6: // ADDS
          target = high; left = r[high]; right = imm8;
          break;
        case 7: // SUBS
          target = high; left = r[high]; right = ~imm8; carryIn = 1;
          break;
        case 8: { // Two registers
          const shift = r[n] & 255;
          switch (imm5) {
            case 0: r[d] = result = r[d] & r[n]; continue; // ANDS
            case 1: r[d] = result = r[d] ^ r[n]; continue; // EORS
            case 2: // LSLS
              if (shift > 31) break run;
              if (shift) carry = (r[d] >> (32 - shift)) & 1;
              r[d] = result = r[d] << shift;
              continue;
            case 3: // LSRS
            case 4: // ASRS
              if (shift > 31) break run;
              if (shift) carry = (r[d] >> (shift - 1)) & 1;
              r[d] = result = imm5 === 3 ? (r[d] >>> shift) | 0 : r[d] >> shift;
              continue;
            case 5: left = r[d]; right = r[n]; carryIn = carry; break toAdder; // ADCS
            case 6: left = r[d]; right = ~r[n]; carryIn = carry; break toAdder; // SBCS
            case 7: break run; // RORS
            case 8: result = r[d] & r[n]; continue; // TST
            case 9: right = ~r[n]; carryIn = 1; break toAdder; // NEGS
            case 10: target = -1; left = r[d]; right = ~r[n]; carryIn = 1; break toAdder; // CMP
            case 11: target = -1; left = r[d]; right = r[n]; break toAdder; // CMN
            case 12: r[d] = result = r[d] | r[n]; continue; // ORRS
            case 13: r[d] = result = Math.imul(r[d], r[n]); continue; // MULS
            case 14: r[d] = result = r[d] & ~r[n]; continue; // BICS
            case 15: r[d] = result = ~r[n]; continue; // MVNS
          }
          // ADD, CMP, MOV, BX and BLX, which reach all sixteen registers
          const to = d | ((op >> 4) & 8);
          const from = (op >> 3) & 15;
          if (from === PC) break run;
          r[PC] = pc + 4;
          let value = r[from];
          if (high === 5) {
            if (to === PC) break run;
            target = -1; left = r[to]; right = ~value; carryIn = 1;
            break;
          }
          if (high === 4) value = (value + r[to]) | 0;
          if (high === 7 || to === PC) {
            if (value < 0 || (high === 7 && d)) break run; // Return from an exception
            if (high === 7 && op & 0x80) r[LR] = pc + 3;
            pc = ((value & ~1) - 2) | 0;
            budget = budgetAfterJump;
            cycles++;
          } else {
            r[to] = to === SP ? value & ~3 : value;
          }
          continue;
        }
        case 9: access = LDR; target = high; address = ((pc + 4) & ~3) + imm8 * 4; break toMemory;
        case 10:
        case 11: access = (op >> 9) & 7; address = r[n] + r[imm5 & 7]; break toMemory;
        case 12: access = STR; address = r[n] + imm5 * 4; break toMemory;
        case 13: access = LDR; address = r[n] + imm5 * 4; break toMemory;
        case 14: access = STRB; address = r[n] + imm5; break toMemory;
        case 15: access = LDRB; address = r[n] + imm5; break toMemory;
        case 16: access = STRH; address = r[n] + imm5 * 2; break toMemory;
        case 17: access = LDRH; address = r[n] + imm5 * 2; break toMemory;
        case 18: access = STR; target = high; address = r[SP] + imm8 * 4; break toMemory;
        case 19: access = LDR; target = high; address = r[SP] + imm8 * 4; break toMemory;
        case 20: r[high] = ((pc + 4) & ~3) + imm8 * 4; continue; // ADR
        case 21: r[high] = r[SP] + imm8 * 4; continue; // ADD from SP
        case 22:
          if (high === 0) { // ADD, SUB on SP
            r[SP] += (op & 0x80 ? -4 : 4) * (op & 127);
          } else if (high === 2) { // SXTH, SXTB, UXTH, UXTB
            const unused = op & 0x40 ? 24 : 16;
            r[d] = op & 0x80 ? (r[n] << unused) >>> unused : (r[n] << unused) >> unused;
          } else if (high >> 1 === 2) { // PUSH
            const count = countBits(op & 0x1ff);
            const bottom = locateWords(r[SP] - count * 4, count);
            if (bottom < 0) break run;
            if (op & 0x100) words[bottom + count - 1] = r[LR];
            cycles += storeMany(imm8, bottom);
            r[SP] -= count * 4;
          } else {
            break run;
          }
          continue;
        case 23: { // POP
          const count = countBits(op & 0x1ff);
          const bottom = locateWords(r[SP], count);
          if (high >> 1 !== 2 || bottom < 0) break run;
          if (op & 0x100) {
            if (words[bottom + count - 1] < 0) break run; // Return from an exception
            pc = ((words[bottom + count - 1] & ~1) - 2) | 0;
            budget = budgetAfterJump;
            cycles += 2;
          }
          cycles += loadMany(imm8, bottom);
          r[SP] += count * 4;
          continue;
        }
        case 24: // STMIA
        case 25: { // LDMIA
          const first = locateWords(r[high], countBits(imm8));
          if (first < 0) break run;
          const count = op & 0x800 ? loadMany(imm8, first) : storeMany(imm8, first);
          if (!(imm8 & (1 << high))) r[high] += count * 4;
          cycles += count;
          continue;
        }
        case 26:
        case 27: { // B with a condition; the odd ones are the opposites
          let holds;
          switch ((op >> 9) & 7) {
            case 0: holds = result === 0; break;
            case 1: holds = carry === 1; break;
            case 2: holds = result < 0; break;
            case 3: holds = overflow === 1; break;
            case 4: holds = carry === 1 && result !== 0; break;
            case 5: holds = result >>> 31 === overflow; break;
            case 6: holds = result >>> 31 === overflow && result !== 0; break;
            default: break run;
          }
          if (op & 0x100 ? !holds : holds) {
            pc = (pc + 2 + ((op << 24) >> 23)) | 0;
            budget = budgetAfterJump;
            cycles++;
          }
          continue;
        }
        case 28: // B
          pc = (pc + 2 + ((op << 21) >> 20)) | 0;
          budget = budgetAfterJump;
          cycles++;
          continue;
        case 30: { // BL, within 4 MB
          const low = halves[(at >> 1) + 1];
          if (low >> 11 !== 31) break run;
          r[LR] = pc + 5;
          pc = (pc + 2 + ((op << 21) >> 9) + (low & 0x7ff) * 2) | 0;
          budget = budgetAfterJump;
          cycles += 2;
          continue;
        }
        default:
          break run;
      }

      // A subtraction arrives here as left + ~right + 1.
      result = (left + right + carryIn) | 0;
      carry = ((left & right) | ((left | right) & ~result)) >>> 31;
      overflow = ((left ^ result) & (right ^ result)) >>> 31;
      if (target >= 0) r[target] = result;
      continue;
    }

    const place = locate(address | 0);
    if (place < 0 || (access <= STRB && place >= RAM_SIZE)) break;
    // The real processor faults here, where rp2040js would carry on.
    if (place & ALIGNMENT[access]) throw new Error(`unaligned access at 0x${pc.toString(16)}`);
    cycles++;
    if (place >= RAM_SIZE && place < cachedEnd) cycles += waitFor(place);
    switch (access) {
      case STR: words[place >> 2] = r[target]; break;
      case STRH: halves[place >> 1] = r[target]; break;
      case STRB: bytes[place] = r[target]; break;
      case LDRSB: r[target] = (bytes[place] << 24) >> 24; break;
      case LDR: r[target] = words[place >> 2]; break;
      case LDRH: r[target] = halves[place >> 1]; break;
      case LDRB: r[target] = bytes[place]; break;
      case LDRSH: r[target] = (halves[place >> 1] << 16) >> 16; break;
    }
  }

  r[PC] = pc;
  core.N = result < 0;
  core.Z = result === 0;
  core.C = carry === 1;
  core.V = overflow === 1;
  return cycles;
}

export function countBits(bits) {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

/** The index in `words` of that many words of RAM, or -1 if they lie elsewhere. */
function locateWords(address, count) {
  const place = locate(address | 0);
  return place < 0 || place & 3 || place + count * 4 > RAM_SIZE ? -1 : place >> 2;
}

function storeMany(list, first) {
  let count = 0;
  for (; list; list &= list - 1) words[first + count++] = r[31 - Math.clz32(list & -list)];
  return count;
}

function loadMany(list, first) {
  let count = 0;
  for (; list; list &= list - 1) r[31 - Math.clz32(list & -list)] = words[first + count++];
  return count;
}

// Translates the code that can be reached from an address, short of calls, into one function.
// The function takes the block to start at and the cycles that it may spend, and gives back the
// cycles that are left. It sets the program counter to where it stopped.

import { locate } from '../../../emulator/harness/memory.js';
import { decode } from './instructions.js';
import {
  ALL_FLAGS, BLOCK, BLOCK_BITS, CODE_END, CYCLES_LEFT, entries, MORE_LOCALS, PC, setRegister,
} from './state.js';
import {
  add, block, branch, branchBy, compile, get, giveBack, greater, loop, set, table, when,
} from './wasm.js';

const MOST_INSTRUCTIONS = 300;

const spend = (cycles) => set(CYCLES_LEFT, add(get(CYCLES_LEFT), -cycles));
const stopAt = (pc, unspent = 0) => [setRegister(PC, pc), giveBack(add(get(CYCLES_LEFT), unspent))];
const goesOn = ({ leaves, target, condition }) => !leaves && (target === undefined || condition);

export function translate(start) {
  const found = explore(start);
  if (!found.size) return;
  const blocks = cutIntoBlocks(found, start);
  const starts = blocks.map(([first]) => first.pc);
  findNeededFlags(blocks.flat(), found);

  const goTo = (target, from) => {
    if (!starts.includes(target)) return stopAt(target);
    if (target > from) return branch(target);
    const again = [set(BLOCK, starts.indexOf(target)), branch('again')];
    return [when(greater(get(CYCLES_LEFT), 0), again), stopAt(target)];
  };
  // Each block's code follows the end of a `block` that is labelled with its address.
  let code = branchBy(get(BLOCK), starts);
  for (const [index, each] of blocks.entries()) {
    code = [block(starts[index], code), writeBlock(each, starts[index + 1], goTo)];
  }
  const calls = blocks.flat().find((instruction) => instruction.calls)?.calls;
  const number = table.grow(1);
  table.set(number, compile(MORE_LOCALS, loop('again', code), { calls }));
  starts.forEach((pc, index) => (entries[locate(pc) >> 1] = (number << BLOCK_BITS) | index));
}

/** Instructions by their addresses. It stops where other translated code can be entered. */
function explore(start) {
  const found = new Map();
  const waiting = [start];
  while (waiting.length && found.size < MOST_INSTRUCTIONS) {
    const pc = waiting.pop();
    const place = locate(pc);
    const isNew = place >= 0 && place < CODE_END && !entries[place >> 1] && !found.has(pc);
    const instruction = isNew && decode(pc);
    if (!instruction) continue;
    found.set(pc, Object.assign(instruction, { pc, next: pc + instruction.size }));
    if (instruction.target !== undefined) waiting.unshift(instruction.target);
    if (goesOn(instruction) || instruction.returnsHere) waiting.push(instruction.next);
  }
  return found;
}

/** In order of address. A block is entered only at its start, and branches only at its end. */
function cutIntoBlocks(found, start) {
  const inOrder = [...found.values()].sort((one, other) => one.pc - other.pc);
  const targets = new Set([start, ...inOrder.map(({ target }) => target)]);
  const blocks = [];
  let before;
  for (const instruction of inOrder) {
    const follows =
      before?.next === instruction.pc && !before.leaves && before.target === undefined;
    if (follows && !targets.has(instruction.pc)) blocks.at(-1).push(instruction);
    else blocks.push([instruction]);
    before = instruction;
  }
  return blocks;
}

/** Those that may be read before they are set again. Of code not yet seen, that is all of them. */
function findNeededFlags(inOrder, found) {
  const neededAt = (pc) => found.get(pc)?.neededBefore ?? ALL_FLAGS;
  for (const instruction of inOrder.reverse()) {
    let needed = instruction.leaves ? ALL_FLAGS : 0;
    if (instruction.target !== undefined) needed |= neededAt(instruction.target);
    if (goesOn(instruction)) needed |= neededAt(instruction.next);
    instruction.needed = needed;
    instruction.neededBefore = (needed & ~instruction.sets) | instruction.reads;
  }
}

function writeBlock(instructions, nextStart, goTo) {
  let unspent = instructions.reduce((total, { cycles }) => total + cycles, 0);
  const code = [spend(unspent)];
  for (const { write, needed, pc, cycles } of instructions) {
    code.push(write(needed, stopAt(pc, unspent)));
    unspent -= cycles;
  }
  const last = instructions.at(-1);
  if (last.leaves) code.push(giveBack(get(CYCLES_LEFT)));
  else if (last.condition) code.push(when(last.condition, spend(1), goTo(last.target, last.pc)));
  else if (last.target !== undefined) code.push(goTo(last.target, last.pc));
  if (goesOn(last) && last.next !== nextStart) code.push(goTo(last.next, last.pc));
  return code;
}

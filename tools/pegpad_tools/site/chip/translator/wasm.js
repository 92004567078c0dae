// Writes WebAssembly. Code is a tree of arrays, with bytes and branch labels as its leaves.
// An operand is such code, or a number. Every value is a 32-bit integer.

import { wasmMemory } from '../../../emulator/harness/memory.js';

const [I32, VOID, END] = [0x7f, 0x40, 0x0b];

/** LEB128. The signed form of a count or an offset is a valid unsigned one too. */
function leb(number) {
  const bytes = [];
  for (number |= 0; number < -64 || number > 63; number >>= 7) bytes.push((number & 127) | 128);
  bytes.push(number & 127);
  return bytes;
}

const operand = (value) => (typeof value === 'number' ? [0x41, leb(value)] : value);
const binary = (opcode) => (left, right) => [operand(left), operand(right), opcode];
const loader = (opcode) => (place, offset = 0) => [operand(place), opcode, 0, leb(offset)];
const storer = (opcode) => (place, value, offset = 0) =>
  [operand(place), operand(value), opcode, 0, leb(offset)];

export const [equal, less, greater, above] = [0x46, 0x48, 0x4a, 0x4b].map(binary);
export const [add, subtract, multiply, and, or, xor] =
  [0x6a, 0x6b, 0x6c, 0x71, 0x72, 0x73].map(binary);
export const [shiftLeft, shiftSigned, shiftRight] = [0x74, 0x75, 0x76].map(binary);
export const [load32, load8Signed, load8, load16Signed, load16] =
  [0x28, 0x2c, 0x2d, 0x2e, 0x2f].map(loader);
export const [store32, store8, store16] = [0x36, 0x3a, 0x3b].map(storer);
export const isZero = (value) => [value, 0x45];
export const invert = (value) => (typeof value === 'number' ? ~value : xor(value, -1));

export const get = (local) => [0x20, local];
export const set = (local, value) => [operand(value), 0x21, local];

const nest = (opcode, label, code) => [opcode, VOID, { opens: label }, code, { closes: true }, END];
export const block = (label, ...code) => nest(0x02, label, code);
export const loop = (label, ...code) => nest(0x03, label, code);
export const when = (condition, ...code) => [condition, nest(0x04, 'if', code)];
export const branch = (label) => [0x0c, { to: label }];
export const branchBy = (index, labels) =>
  [index, 0x0e, leb(labels.length - 1), labels.map((to) => ({ to }))];
export const giveBack = (value) => [operand(value), 0x0f];
export const callOut = (first, second) => [operand(first), operand(second), 0x10, 0];
export const callInTable = (index, ...given) => [given, index, 0x11, 0, 0];

/** The functions that `callInTable` reaches. */
export const table = new WebAssembly.Table({ element: 'anyfunc', initial: 1 });

function flatten(code, bytes = [], labels = []) {
  for (const part of code) {
    if (typeof part === 'number') bytes.push(part);
    else if (Array.isArray(part)) flatten(part, bytes, labels);
    else if (part.closes) labels.pop();
    else if ('opens' in part) labels.push(part.opens);
    else bytes.push(...leb(labels.length - 1 - labels.lastIndexOf(part.to)));
  }
  return bytes;
}

function sized(...code) {
  const bytes = flatten(code);
  return leb(bytes.length).concat(bytes);
}

const name = (letter) => [1, letter.charCodeAt(0)];

/**
 * A function of two arguments, which are locals 0 and 1, with that many more. It has to return.
 * `calls` is the JavaScript that `callOut` reaches.
 */
export function compile(moreLocals, code, { usesTable, calls }) {
  const imports = [[name('e'), name('m'), 2, 0, 0]];
  if (calls) imports.push([name('e'), name('c'), 0, 0]);
  if (usesTable) imports.push([name('e'), name('t'), 1, 0x70, 0, 0]);
  const UNREACHABLE = 0x00;
  const body = sized(1, moreLocals, I32, code, UNREACHABLE, END);
  const head = flatten([
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    [1, sized(1, 0x60, 2, I32, I32, 1, I32)], // Types
    [2, sized(imports.length, imports)],
    [3, sized(1, 0)], // Functions
    [7, sized(1, name('f'), 0, calls ? 1 : 0)], // Exports
    [10, leb(body.length + 1), 1], // Code
  ]);
  const module = new WebAssembly.Module(new Uint8Array(head.concat(body)));
  return new WebAssembly.Instance(module, { e: { m: wasmMemory, t: table, c: calls } }).exports.f;
}

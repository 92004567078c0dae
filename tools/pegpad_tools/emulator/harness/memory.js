// RAM, flash and boot ROM in one buffer. It outlives a reset, as the real ones do.

export const RAM_START = 0x20000000;
const RAM_SIZE = 264 * 1024;
export const FLASH_START = 0x10000000;
const FLASH_SIZE = 16 * 1024 * 1024;
const ROM_SIZE = 16 * 1024;

const FLASH_AT = RAM_SIZE;
const ROM_AT = FLASH_AT + FLASH_SIZE;
const REGISTERS_AT = ROM_AT + ROM_SIZE;
// The site translates the chip's code to WebAssembly, which can reach no other memory than this.
export const SPARE_AT = REGISTERS_AT + 16 * 4;
const SPARE_SIZE = 3 * 1024 * 1024;

export const wasmMemory = new WebAssembly.Memory({ initial: (SPARE_AT + SPARE_SIZE) >> 16 });
export const { buffer } = wasmMemory;
export const registers = new Int32Array(buffer, REGISTERS_AT, 16);
export const ram = new Uint8Array(buffer, 0, RAM_SIZE);
export const flash = new Uint8Array(buffer, FLASH_AT, FLASH_SIZE).fill(0xff);
export const rom = new Uint8Array(buffer, ROM_AT, ROM_SIZE);

/** Where an address lies in the buffer, or -1 for a peripheral's. RAM comes first. */
export function locate(address) {
  if ((address - RAM_START) >>> 0 < RAM_SIZE) return (address - RAM_START) | 0;
  if ((address - FLASH_START) >>> 0 < FLASH_SIZE) return (address - FLASH_START + FLASH_AT) | 0;
  return address >>> 0 < ROM_SIZE ? (address + ROM_AT) | 0 : -1;
}

/** Makes an rp2040js chip use this memory in place of its own. */
export function shareMemory(mcu) {
  mcu.sram = ram;
  mcu.sramView = new DataView(buffer, 0, RAM_SIZE);
  mcu.flash = flash;
  mcu.flash16 = new Uint16Array(buffer, FLASH_AT, FLASH_SIZE / 2);
  mcu.flashView = new DataView(buffer, FLASH_AT, FLASH_SIZE);
  mcu.bootrom = new Uint32Array(buffer, ROM_AT, ROM_SIZE / 4);
}

// The boot ROM's arithmetic, as far as the image links to it, by the offsets of the SDK's
// `sf_table.h`. Arguments and results are in the registers, and a double takes two.

export const FLOAT_TABLE_SLOTS = 32;

const words = new Uint32Array(2);
const floats = new Float32Array(words.buffer);
const doubles = new Float64Array(words.buffer);

const FLOAT = {
  read(registers, argument) {
    words[0] = registers[argument];
    return floats[0];
  },
  write(registers, value) {
    floats[0] = value;
    registers[0] = words[0];
  },
};

const DOUBLE = {
  read(registers, argument) {
    words.set(registers.subarray(2 * argument, 2 * argument + 2));
    return doubles[0];
  },
  write(registers, value) {
    doubles[0] = value;
    registers.set(words);
  },
};

const floorWithin = (value, least, most) => Math.min(Math.max(Math.floor(value), least), most);

function routines({ read, write }, otherWidth) {
  const ofTwo = (work) => (r) => write(r, work(read(r, 0), read(r, 1)));
  return {
    0x00: ofTwo((x, y) => x + y),
    0x04: ofTwo((x, y) => x - y),
    0x08: ofTwo((x, y) => x * y),
    0x0c: ofTwo((x, y) => x / y),
    0x1c: (r) => (r[0] = floorWithin(read(r, 0), -(2 ** 31), 2 ** 31 - 1)),
    0x24: (r) => (r[0] = floorWithin(read(r, 0), 0, 2 ** 32 - 1)),
    0x2c: (r) => write(r, r[0] | 0),
    0x34: (r) => write(r, r[0]),
    0x74(r) {
      const whole = floorWithin(read(r, 0), 0, 2 ** 64);
      r.set(whole < 2 ** 64 ? [whole % 2 ** 32, whole / 2 ** 32] : [-1, -1]);
    },
    0x7c: (r) => otherWidth.write(r, read(r, 0)),
  };
}

export const FLOAT_ROUTINES = routines(FLOAT, DOUBLE);
export const DOUBLE_ROUTINES = routines(DOUBLE, FLOAT);

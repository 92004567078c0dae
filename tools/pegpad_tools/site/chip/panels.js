// Turns what Pegpad's drivers send to a panel into pixels for a canvas. The controllers' other
// modes are modelled only on the PC, in `pegpad_tools/panels`, against which these are tested.

// Pixels are little-endian words of red, green, blue and opacity.
const BLACK = 0xff000000;
const WHITE = 0xffffffff;

export const newPanel = (facts) => new { st7789: St7789, ssd1306: Ssd1306 }[facts.chip](facts);

class Panel {
  // The pixels have been written to, until someone clears this.
  isChanged = false;

  constructor({ width, height }) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint32Array(width * height).fill(BLACK);
  }
}

const [COLUMNS, ROWS, WRITE] = [0x2a, 0x2b, 0x2c];

class St7789 extends Panel {
  #offset;
  #command = 0;
  #given = [];
  #left = 0;
  #right = 0;
  #top = 0;
  #x = 0;
  #y = 0;
  // The first half of a pixel, or -1.
  #high = -1;

  constructor(facts) {
    super(facts);
    this.#offset = facts.offset;
  }

  take(kind, bytes) {
    if (kind === 'command') this.#begin(bytes.at(-1));
    else if (this.#command === WRITE) this.#store(bytes);
    else if (this.#given.push(...bytes) === 4) this.#setWindow(this.#given);
  }

  #begin(command) {
    [this.#command, this.#given, this.#high] = [command, [], -1];
    [this.#x, this.#y] = [this.#left, this.#top];
  }

  #setWindow(given) {
    const [first, last] = [(given[0] << 8) | given[1], (given[2] << 8) | given[3]];
    const [x, y] = this.#offset;
    if (this.#command === COLUMNS) [this.#left, this.#right] = [first - x, last - x];
    if (this.#command === ROWS) this.#top = first - y;
  }

  #store(bytes) {
    for (let at = 0; at < bytes.length; at++) {
      if (this.#high < 0) {
        this.#high = bytes[at];
        continue;
      }
      this.pixels[this.#y * this.width + this.#x] = fromRgb565((this.#high << 8) | bytes[at]);
      this.#high = -1;
      if (this.#x++ === this.#right) [this.#x, this.#y] = [this.#left, this.#y + 1];
    }
    this.isChanged = true;
  }
}

function fromRgb565(colour) {
  const red = ((colour >> 11) * 255) / 31;
  const green = (((colour >> 5) & 63) * 255) / 63;
  const blue = ((colour & 31) * 255) / 31;
  return BLACK | (blue << 16) | (green << 8) | red;
}

const [COLUMN_WINDOW, PIXELS_FOLLOW] = [0x21, 0x40];

class Ssd1306 extends Panel {
  #left = 0;
  #right = 0;
  #x = 0;
  #page = 0;

  take(kind, [control, ...bytes]) {
    if (control === PIXELS_FOLLOW) {
      bytes.forEach((byte) => this.#store(byte));
    } else if (bytes[0] === COLUMN_WINDOW) {
      // The driver sends the window of pages in the same write.
      [, this.#left, this.#right, , this.#page] = bytes;
      this.#x = this.#left;
    }
  }

  #store(byte) {
    for (let bit = 0; bit < 8; bit++) {
      const y = 8 * this.#page + bit;
      this.pixels[y * this.width + this.#x] = (byte >> bit) & 1 ? WHITE : BLACK;
    }
    if (this.#x++ === this.#right) [this.#x, this.#page] = [this.#left, this.#page + 1];
    this.isChanged = true;
  }
}

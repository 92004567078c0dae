// Closes and opens the buttons' contacts in the order of the visitor's presses, and far enough
// apart on the chip's clock that the firmware takes none of them for a bounce.

const AFTER_PRESS_MS = 3;
const AFTER_RELEASE_MS = 18;

export class Contacts {
  #machine;
  #waiting = [];
  #held = [];
  #nextMs = 0;

  constructor(machine) {
    this.#machine = machine;
  }

  get isInUse() {
    return this.#waiting.length + this.#held.length > 0;
  }

  add(letter, isDown) {
    this.#waiting.push([letter, isDown]);
  }

  moveNext() {
    if (!this.#waiting.length || this.#machine.ms < this.#nextMs) return;
    const [letter, isDown] = this.#waiting.shift();
    this.#held = this.#held.filter((other) => other !== letter).concat(isDown ? [letter] : []);
    this.#machine.hold(this.#held);
    this.#nextMs = this.#machine.ms + (isDown ? AFTER_PRESS_MS : AFTER_RELEASE_MS);
  }
}

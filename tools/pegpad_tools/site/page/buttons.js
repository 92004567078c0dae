// The handheld's buttons, which keys, fingers and gamepads may hold at the same time.

export class Buttons {
  // The letter that each key, pointer or gamepad's button is holding down.
  #holders = new Map();
  #onChange;

  /** `onChange(letter, isDown)` */
  constructor(onChange) {
    this.#onChange = onChange;
    // The release of a key goes to whatever has the focus by then.
    addEventListener('blur', () => this.releaseAll());
    document.addEventListener('visibilitychange', () => this.releaseAll());
  }

  /** Without a letter, that holder lets go. */
  hold(holder, letter) {
    const before = new Set(this.#holders.values());
    if (letter) this.#holders.set(holder, letter);
    else this.#holders.delete(holder);
    const now = new Set(this.#holders.values());
    for (const each of before) if (!now.has(each)) this.#change(each, false);
    for (const each of now) if (!before.has(each)) this.#change(each, true);
  }

  releaseAll() {
    for (const holder of [...this.#holders.keys()]) this.hold(holder);
  }

  #change(letter, isDown) {
    document.querySelector(`[data-letter=${letter}]`).classList.toggle('down', isDown);
    this.#onChange(letter, isDown);
  }
}

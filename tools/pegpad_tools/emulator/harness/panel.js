// The wires to the panel. Bytes take their time on the bus, and are noted for the panel's model.

import { GPIOPinState } from 'rp2040js';

const FUNCTION_SPI = 1;
const FUNCTION_I2C = 3;
const FUNCTION_PWM = 4;
// Eight bits and the acknowledgement.
const I2C_CLOCKS_A_BYTE = 9;
const I2C_TX_EMPTY = 1 << 4;

export class PanelBus {
  // Each is [kind, bytes]: 'command' or 'data' on SPI, a whole 'i2c' write, or 'reset'.
  events = [];
  lastByteNanos = 0;
  #mcu;
  #backlight;
  #secondNanos;

  /** With `instantBus`, bytes take no time. */
  constructor(mcu, { spi, i2c, backlight, instantBus }) {
    this.#mcu = mcu;
    this.#secondNanos = instantBus ? 0 : 1e9;
    this.#backlight = mcu.gpio[backlight];
    // A bus with nothing on it takes its time too, or rp2040js would overrun it and hang.
    for (const id of [0, 1]) this.#attachSpi(id, id === spi?.id ? spi : undefined);
    if (i2c) this.#attachI2c(i2c);
    mcu.gpio[(spi ?? i2c).reset]?.addListener((state) => {
      if (state === GPIOPinState.Low) this.events.push(['reset', []]);
    });
    // Nothing here needs the edges of a PWM signal, and they would keep an idle chip busy.
    for (const channel of mcu.pwm.channels) {
      for (const alarm of [channel.alarmA, channel.alarmB, channel.alarmBottom]) {
        alarm.enable = false;
      }
    }
  }

  get backlit() {
    const pin = this.#backlight;
    if (pin?.functionSelect !== FUNCTION_PWM) return !pin || pin.value === GPIOPinState.High;
    const { cc } = this.#mcu.pwm.channels[(pin.index >> 1) & 7];
    return (pin.index & 1 ? cc >>> 16 : cc & 0xffff) > 0;
  }

  #attachSpi(id, pins) {
    const { gpio, clock, dma } = this.#mcu;
    const spi = this.#mcu.spi[id];
    const { sck, mosi, cs, dc } = pins ?? {};
    let byte = 0;
    const sent = clock.createAlarm(() => {
      if (pins && this.#wired(FUNCTION_SPI, sck, mosi) && gpio[cs].value === GPIOPinState.Low) {
        const kind = gpio[dc].value === GPIOPinState.High ? 'data' : 'command';
        if (this.events.at(-1)?.[0] !== kind) this.events.push([kind, []]);
        this.events.at(-1)[1].push(byte);
        this.lastByteNanos = clock.nanos;
      }
      spi.completeTransmit(0);
    });
    spi.onTransmit = (value) => {
      byte = value;
      sent.schedule((spi.dataBits * this.#secondNanos) / spi.clockFrequency);
    };
    // rp2040js would make a transfer that it had planned even after the request was withdrawn.
    for (const channel of dma.channels) {
      channel.transferAlarm.callback = () => {
        if (dma.dreq[channel.treq] !== false) channel.transfer();
      };
    }
  }

  #attachI2c({ id, sda, scl, address }) {
    const mcu = this.#mcu;
    const i2c = mcu.i2c[id];
    let written = [];
    const afterOneByte = (then) => {
      const nanos = ((i2c.sclLowPeriod + i2c.sclHighPeriod) * this.#secondNanos) / mcu.clkSys;
      mcu.clock.createAlarm(then).schedule(I2C_CLOCKS_A_BYTE * nanos);
    };
    i2c.onConnect = (called) => {
      const answers = called === address && this.#wired(FUNCTION_I2C, sda, scl);
      afterOneByte(() => {
        i2c.completeConnect(answers);
        // A refusal empties the FIFO, which rp2040js does not report.
        if (!answers) i2c.setInterrupts(I2C_TX_EMPTY);
      });
    };
    i2c.onWriteByte = (byte) => {
      written.push(byte);
      afterOneByte(() => i2c.completeWrite(true));
    };
    i2c.onStop = () => {
      this.events.push(['i2c', written]);
      this.lastByteNanos = mcu.clock.nanos;
      written = [];
      i2c.completeStop();
    };
  }

  #wired(wanted, clockPin, dataPin) {
    const { gpio } = this.#mcu;
    return gpio[clockPin].functionSelect === wanted && gpio[dataPin].functionSelect === wanted;
  }
}

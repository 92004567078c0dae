// The computer's end of the USB serial port.

import { USBCDC } from 'rp2040js';

// CircuitPython is not ready for the first request any sooner after a bus reset.
const RESET_RECOVERY_NANOS = 20e6;
const PACKET_BYTES = 64;
const FRAME_NANOS = 1e6;
// The controller's registers SOF_RD and INTE, and its interrupt DEV_SOF.
const FRAME_NUMBER = 0x48;
const INTERRUPT_ENABLE = 0x90;
const START_OF_FRAME = 1 << 17;

export class Serial {
  connected = false;
  received = [];
  #unsent = new Uint8Array();
  #cdc;

  constructor(mcu) {
    const usb = mcu.usbCtrl;
    this.#cdc = new USBCDC(usb);
    this.#cdc.onDeviceConnected = () => (this.connected = true);
    this.#cdc.onSerialData = (data) => this.received.push(data);

    const enumerate = mcu.clock.createAlarm(usb.onResetReceived);
    usb.onResetReceived = () => enumerate.schedule(RESET_RECOVERY_NANOS);

    const read = usb.onEndpointRead;
    usb.onEndpointRead = (endpoint, size) => {
      read(endpoint, size);
      this.#feed();
    };
    keepPacketsInOrder(usb);
    startFrames(usb, mcu.clock);
  }

  send(data) {
    const joined = new Uint8Array(this.#unsent.length + data.length);
    joined.set(this.#unsent);
    joined.set(data, this.#unsent.length);
    this.#unsent = joined;
    this.#feed();
  }

  /** Hands over one packet if the chip is asking for one, so that no FIFO can overflow. */
  #feed() {
    const cdc = this.#cdc;
    if (cdc.pendingReadSize === null || !this.#unsent.length) return;
    // Some runtimes take input only at a short packet. Two writes that TCP has joined must not
    // end on a full one, as they would not on USB.
    const most = this.#unsent.length === PACKET_BYTES ? PACKET_BYTES - 1 : PACKET_BYTES;
    const packet = this.#unsent.subarray(0, Math.min(cdc.pendingReadSize, most));
    this.#unsent = this.#unsent.subarray(packet.length);
    cdc.pendingReadSize = null;
    cdc.usb.endpointReadDone(cdc.outEndpoint, packet);
  }
}

/** rp2040js queues the second half of a double buffer before the first. */
function keepPacketsInOrder(usb) {
  const updated = usb.DPRAMUpdated.bind(usb);
  usb.DPRAMUpdated = (offset, value) => {
    const before = usb.endpointWriteAlarms.map(({ buffers }) => buffers.length);
    updated(offset, value);
    usb.endpointWriteAlarms.forEach(({ buffers }, endpoint) => {
      if (buffers.length === before[endpoint] + 2) buffers.push(...buffers.splice(-2).reverse());
    });
  };
}

/**
 * A computer starts a frame every millisecond, and rp2040js starts none. MicroPython counts them
 * before it sends what was printed before the port opened, and sends nothing else until then.
 */
function startFrames(usb, clock) {
  // Only while the chip listens, so that an idle one sleeps undisturbed.
  const awaitFrame = () => {
    if (usb.intEnable & START_OF_FRAME) alarm.schedule(FRAME_NANOS - (clock.nanos % FRAME_NANOS));
  };
  const alarm = clock.createAlarm(() => {
    usb.sofFrameNumber++;
    usb.intRaw |= START_OF_FRAME;
    usb.checkInterrupts();
    if (usb.intEnable & START_OF_FRAME) alarm.schedule(FRAME_NANOS);
  });

  const write = usb.writeUint32.bind(usb);
  usb.writeUint32 = (offset, value) => {
    write(offset, value);
    if (offset === INTERRUPT_ENABLE) awaitFrame();
  };
  const read = usb.readUint32.bind(usb);
  usb.readUint32 = (offset) => {
    if (offset === FRAME_NUMBER) {
      usb.intRaw &= ~START_OF_FRAME;
      usb.checkInterrupts();
    }
    return read(offset);
  };
}

// The computer's end of the USB serial port.

import { USBCDC } from 'rp2040js';

// CircuitPython is not ready for the first request any sooner after a bus reset.
const RESET_RECOVERY_NANOS = 20e6;
const PACKET_BYTES = 64;

export class Serial {
  connected = false;
  received = [];
  #unsent = Buffer.alloc(0);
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
  }

  send(data) {
    this.#unsent = Buffer.concat([this.#unsent, data]);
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

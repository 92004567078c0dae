"""Stands in for the RP2040's `machine`, with those of its traps that a driver has to avoid."""

import struct

import clock
import link as kinds
import micropython
from clock import link

_clocks = [125_000_000, 48_000_000]
# Pins that a bus has taken, which no longer follow `Pin`.
_taken = set()
_DEFAULT_MISO = (16, 8)


def freq(*hz):
    if not hz:
        return _clocks[0]
    _clocks[:] = hz[0], hz[1] if len(hz) > 1 else 48_000_000


def lightsleep(ms):
    _clocks[:] = 125_000_000, 48_000_000
    clock.sleep_ms(1)


def reset():
    link.send(kinds.RESET)
    raise SystemExit


class Pin:
    IN, OUT = 0, 1
    PULL_UP = 1
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, number, mode=None, pull=None, value=None):
        if not 0 <= number < 30:
            raise ValueError("invalid pin")
        self.number = number
        self._pulled_up = pull == Pin.PULL_UP
        if mode is not None:
            _taken.discard(number)
        if value is not None:
            self(value)

    def value(self, level=None):
        if level is None:
            return int(self._pulled_up and self.number not in link.low)
        if self.number not in _taken:
            link.send(kinds.PIN, self.number, b"\1" if level else b"\0")

    __call__ = value

    def irq(self, handler, trigger, hard=False):
        def interrupt():
            # A hard interrupt may not allocate.
            micropython.heap_lock()
            try:
                handler(self)
            finally:
                micropython.heap_unlock()

        link.watchers[self.number] = interrupt


class SPI:
    def __init__(self, bus, baudrate, *, sck, mosi):
        if (sck.number % 4, mosi.number % 4) != (2, 3) or sck.number // 8 % 2 != bus:
            raise ValueError("bad SCK or MOSI pin")
        _taken.add(_DEFAULT_MISO[bus])
        self._pins = sck.number << 8 | mosi.number
        self._hz = min(baudrate, _clocks[1] // 2)

    def write(self, data):
        link.send(kinds.SPI, self._pins, data)
        link.spend(len(data) * 8_000_000 // self._hz)


class I2C:
    def __init__(self, bus, *, sda, scl, freq):
        self._device = [bus, sda.number, scl.number]
        self._hz = freq

    def writeto_mem(self, address, register, data):
        if self._device + [address] != link.settings["i2c"]:
            raise OSError(5)
        link.send(kinds.I2C, 0, bytes((register,)) + data)
        link.spend((len(data) + 2) * 9_000_000 // self._hz)


class PWM:
    def __init__(self, pin):
        self._number = pin.number
        self._hz = 0
        _taken.discard(pin.number)

    def freq(self, hz):
        if hz < 8:
            raise ValueError("freq too small")
        self._hz = hz

    def duty_u16(self, duty):
        if self._number not in _taken:
            link.send(kinds.PWM, self._number, struct.pack("<IH", self._hz, duty))


class ADC:
    def __init__(self, pin):
        pass

    def read_u16(self):
        return link.settings["battery"]


class Timer:
    ONE_SHOT = 0

    def init(self, *, mode, period, callback):
        self._callback = callback
        clock.timers[self] = link.ticks_us() + period * 1000

    def deinit(self):
        clock.timers.pop(self, None)

    def fire(self):
        self._callback(self)

"""Stands in for the RP2040's `utime`: the simulator's clock, wrapping where the chip's does."""

import time

from link import Link

_PERIOD = 1 << 30


class _RealTime:
    def __init__(self):
        self._start = time.ticks_us()
        self.sleep_us = time.sleep_us

    def now_us(self):
        return time.ticks_diff(time.ticks_us(), self._start)


link = Link(_RealTime())
# The running `machine.Timer`s, with the microsecond at which each is due.
timers = {}


def _now_us():
    now = link.ticks_us()
    for timer in timers:
        if timers[timer] <= now and not link.interrupted:
            del timers[timer]
            timer.fire()
            break
    return now


def ticks_us():
    return _now_us() % _PERIOD


def ticks_ms():
    return _now_us() // 1000 % _PERIOD


def ticks_add(ticks, delta):
    return (ticks + delta) % _PERIOD


def ticks_diff(end, start):
    return (end - start + _PERIOD // 2) % _PERIOD - _PERIOD // 2


def sleep_us(us):
    link.sleep_us(us)
    _now_us()


def sleep_ms(ms):
    sleep_us(ms * 1000)

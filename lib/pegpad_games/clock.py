"""Milliseconds by the runtime's own clock."""

import time

# MicroPython's clock wraps, and has its own subtraction. The other runtimes' clocks do not.
_ticks_ms = getattr(time, "ticks_ms", None) or (lambda: time.monotonic_ns() // 1_000_000)
_ticks_diff = getattr(time, "ticks_diff", None) or (lambda later, earlier: later - earlier)


class Stopwatch:
    def __init__(self) -> None:
        self._started = _ticks_ms()

    def ms(self) -> int:
        return _ticks_diff(_ticks_ms(), self._started)

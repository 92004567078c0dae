"""Tunes on a buzzer, stepped by a timer while the firmware goes on."""

from machine import Timer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


class Buzzer:
    """`tone(hertz, ms)` starts a note, or silence with 0 Hz."""

    def __init__(self, tone: "Callable[[int, int], object]") -> None:
        self._tone = tone
        self._timer = Timer()
        self._notes: Sequence[int] = ()
        self._at = 0

    def play(self, notes: "Sequence[int]") -> None:
        self._timer.deinit()
        self._at = 0
        self._notes = notes
        self._step(None)

    def stop(self) -> None:
        self.play(())

    def _step(self, _timer: object) -> None:
        at = self._at
        if at + 1 < len(self._notes):
            ms = max(self._notes[at + 1], 1)
            self._at = at + 2
            self._tone(self._notes[at], ms)
            self._timer.init(mode=Timer.ONE_SHOT, period=ms, callback=self._step)
        else:
            self._tone(0, 0)

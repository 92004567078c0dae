"""Tunes on a buzzer or a speaker. With no timers here, reading the buttons steps them on."""

from array import array

from pegpad_boards.board import TICKS_MASK, buzzer_duty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any


class Tunes:
    """`tone(hertz)` starts a note, or silence with 0."""

    def __init__(self, tone: "Callable[[int], None]") -> None:
        self._tone = tone
        self.stop()

    def play(self, notes: "Sequence[int]") -> None:
        # It starts at the next `advance`, so that a frame drawn first does not stretch a note.
        self._tone(0)
        self._notes = notes
        self._at = self._started = self._length = 0

    def stop(self) -> None:
        self.play(())

    def advance(self, now: int) -> None:
        if not self._notes or (now - self._started) & TICKS_MASK < self._length:
            return
        if self._at + 1 >= len(self._notes):
            self.stop()
            return
        self._tone(self._notes[self._at])
        self._started, self._length = now, self._notes[self._at + 1]
        self._at += 2


def buzzer(pin: "Any", wiring: "dict[str, int]") -> Tunes:
    import pwmio

    pwm = pwmio.PWMOut(pin, duty_cycle=0, variable_frequency=True)

    def tone(hertz: int) -> None:
        if hertz:
            pwm.frequency = hertz
        pwm.duty_cycle = buzzer_duty(wiring, hertz)

    return Tunes(tone)


def speaker(pin: "Any", enable_pin: "Any") -> Tunes:
    """On a DAC, which loops one period of a wave. Its amplifier is on only for a note."""
    import audiocore
    import audioio
    import digitalio

    period = array("H", [32768 + 2000 * step for step in (0, 5, 7, 5, 0, -5, -7, -5)])
    wave = audiocore.RawSample(period)
    dac = audioio.AudioOut(pin)
    amplifier = digitalio.DigitalInOut(enable_pin)
    amplifier.switch_to_output(value=False)

    def tone(hertz: int) -> None:
        dac.stop()
        if hertz:
            wave.sample_rate = hertz * len(period)
            dac.play(wave, loop=True)
        amplifier.value = hertz > 0

    return Tunes(tone)

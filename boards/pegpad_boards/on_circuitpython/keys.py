"""Buttons from `keypad`, which scans them in the background, and from an analogue stick."""

import time

import keypad
import supervisor
from micropython import const

from pegpad_boards.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad_boards.on_circuitpython.sound import Tunes

# From the stick's middle. It lets go nearer than it engages, so it does not chatter at the edge.
_ENGAGE = const(17500)
_LET_GO = const(12000)


def _sleep_ms(ms: int) -> None:
    time.sleep(ms / 1000)


class Keys(Buttons):
    """`names` has the scanner's keys in its order. A `stick` is its two analogue inputs."""

    def __init__(
        self, scanner: "Any", names: str, stick: "Sequence[Any]", sound: "Tunes | None"
    ) -> None:
        super().__init__(names + ("LRUD" if stick else ""), supervisor.ticks_ms, _sleep_ms)
        self._scanner = scanner
        self._event = keypad.Event()
        self._stick = stick
        self._sound = sound
        # What is held at power-on is no press.
        self.pause(15)
        self.forget()

    def service(self) -> None:
        events, event = self._scanner.events, self._event
        overflowed = events.overflowed
        while events.get_into(event):
            self._set(event.key_number, event.pressed, event.timestamp)
        if overflowed:
            # A release may be among what was lost.
            events.clear()
            self._scanner.reset()
            self.down[:] = bytes(len(self.down))
        if self._stick:
            self._read_stick()
        if self._sound:
            self._sound.advance(self.ticks_ms())

    def _read_stick(self) -> None:
        x, y = self._stick[0].value - 32768, self._stick[1].value - 32768
        pushes = (-x, x, -y, y)
        first = len(self.down) - 4
        for index, push in enumerate(pushes):
            if self.down[first + index]:
                down = push > _LET_GO
            else:
                # A push is never quite straight, so a menu gets one direction at a time.
                is_alone = push == max(pushes) and not any(self.down[first:])
                down = push > _ENGAGE and (is_alone or self.quickens)
            self._set(first + index, down, self.ticks_ms())

    def _set(self, button: int, down: bool, now: int) -> None:
        if down != bool(self.down[button]):
            self.edge(button, down, now)

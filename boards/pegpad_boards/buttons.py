"""Turns the edges of bouncing contacts into a queue of presses, and repeats a held direction."""

import gc
from array import array

from micropython import const

from pegpad_boards.board import TICKS_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A button has to be open and still for this long before it can be pressed again.
_SETTLE_MS = const(15)
_FIRST_REPEAT_MS = const(320)
_REPEAT_MS = const(80)
# While it `quickens`, each wait is this much shorter than the last, down to the least.
_QUICKER_MS = const(8)
_LEAST_REPEAT_MS = const(40)
_NAP_MS = const(2)
_COLLECT_AT_NAP = const(8)
_QUEUE_SIZE = const(16)
_NONE = const(-1)


class Buttons:
    """A runtime's driver calls `edge`, from an interrupt or from `service`."""

    def __init__(
        self, names: str, ticks_ms: "Callable[[], int]", sleep_ms: "Callable[[int], object]"
    ) -> None:
        self.names = names
        self.ticks_ms = ticks_ms
        self.down = bytearray(len(names))
        self._sleep_ms = sleep_ms
        self._edge_at = array("i", [(ticks_ms() - _SETTLE_MS) & TICKS_MASK] * len(names))
        # Only `edge` moves the head and only the reader the tail, so there is no lock.
        self._queue = bytearray(_QUEUE_SIZE)
        self._head = self._tail = 0
        self.quickens = False
        # The direction to repeat, and one at right angles to it that is held as well.
        self._repeating = self._across = _NONE
        # Whether the first half of a diagonal step has been given, and not yet the second.
        self._is_midway = False
        self._given_at = self._repeat_after = 0

    def service(self) -> None:
        """For a driver with no interrupts to catch up."""

    def edge(self, button: int, down: bool, now: int) -> None:
        """A contact has moved. This allocates nothing."""
        # Whatever `down` says: a tap can be over by the time that its interrupt is served.
        if not self.down[button] and (now - self._edge_at[button]) & TICKS_MASK >= _SETTLE_MS:
            head = (self._head + 1) % _QUEUE_SIZE
            if head != self._tail:
                self._queue[self._head] = button
                self._head = head
        self.down[button] = down
        self._edge_at[button] = now & TICKS_MASK

    def poll(self) -> str:
        self.service()
        if self._tail == self._head:
            return self._repeat()
        button = self._queue[self._tail]
        self._tail = (self._tail + 1) % _QUEUE_SIZE
        names, last = self.names, self._repeating
        if names[button] not in "UDLR":
            self._hold(_NONE, _NONE)
        elif last != _NONE and (names[button] in "UD") != (names[last] in "UD"):
            self._hold(button, last)
        else:
            self._hold(button, self._across)
        return names[button]

    def _hold(self, button: int, across: int) -> None:
        """Begin slowly, with these directions."""
        self._repeating = button
        self._across = across if across != _NONE and self.quickens and self.down[across] else _NONE
        self._is_midway = False
        self._given_at, self._repeat_after = self.ticks_ms(), _FIRST_REPEAT_MS

    def _repeat(self) -> str:
        """Repeats are never queued, so the cursor stops as soon as the button is let go."""
        button, across, down = self._repeating, self._across, self.down
        if across != _NONE and not (self.quickens and down[button] and down[across]):
            # A thumb never lets go of both at once, so the one that is left must wait.
            self._hold(button if down[button] else across, _NONE)
            return ""
        # An interrupt may have queued a new press of it since `poll` looked.
        if button == _NONE or not down[button] or self._tail != self._head:
            return ""
        if self._is_midway:
            self._is_midway = False
            return self.names[across]
        now, waited = self.ticks_ms(), self._repeat_after
        if (now - self._given_at) & TICKS_MASK < waited:
            return ""
        quicker = max(waited - _QUICKER_MS, _LEAST_REPEAT_MS)
        self._repeat_after = min(quicker, _REPEAT_MS) if self.quickens else _REPEAT_MS
        self._given_at, self._is_midway = now, across != _NONE
        return self.names[button]

    def wait(self, timeout_ms: int) -> str:
        start = self.ticks_ms()
        naps = 0
        while True:
            press = self.poll()
            if press or (self.ticks_ms() - start) & TICKS_MASK >= timeout_ms:
                return press
            naps += 1
            if naps == _COLLECT_AT_NAP:
                # Now, while nobody is waiting, and not in the middle of a later frame.
                gc.collect()
            self._sleep_ms(_NAP_MS)

    def pause(self, ms: int) -> None:
        start = self.ticks_ms()
        while True:
            self.service()
            left = ms - ((self.ticks_ms() - start) & TICKS_MASK)
            if left <= 0:
                return
            self._sleep_ms(min(left, _NAP_MS))

    def held(self) -> str:
        self.service()
        return "".join([name for name, down in zip(self.names, self.down) if down])

    def forget(self) -> None:
        """Drop the presses so far, and do not repeat one that is still held."""
        self._tail = self._head
        self._hold(_NONE, _NONE)

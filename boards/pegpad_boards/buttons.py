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
        self._repeating = _NONE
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
        if self._tail != self._head:
            button = self._queue[self._tail]
            self._tail = (self._tail + 1) % _QUEUE_SIZE
            self._repeating = button if self.names[button] in "UDLR" else _NONE
            self._repeat_after = _FIRST_REPEAT_MS
        else:
            # Repeats are never queued, so the cursor stops as soon as the button is let go.
            button = self._repeating
            if button == _NONE or not self.down[button]:
                return ""
            if (self.ticks_ms() - self._given_at) & TICKS_MASK < self._repeat_after:
                return ""
            self._repeat_after = _REPEAT_MS
        self._given_at = self.ticks_ms()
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
        self._repeating = _NONE

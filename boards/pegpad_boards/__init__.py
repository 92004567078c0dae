"""Drivers, and `assemble`, which makes a board of them as a wiring file describes it."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from pegpad_boards.board import Board, Sound


def assemble(wiring: "dict[str, Any]", sound: "Sound | None" = None) -> "Board":
    """The board for this runtime. A `sound` takes the place of the wiring's buzzer."""
    if sys.implementation.name == "micropython":
        from pegpad_boards.on_micropython import parts
    else:
        from pegpad_boards.on_circuitpython import parts  # type: ignore[no-redef]

    board = parts.build(wiring, sound)
    board.labels = wiring.get("labels", board.labels)
    return board


def pulled_low(pins: "Sequence[int]") -> bool:
    """Whether any of these pins is tied to ground. For MicroPython."""
    from machine import Pin

    inputs = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in pins]
    return not all(pin.value() for pin in inputs)

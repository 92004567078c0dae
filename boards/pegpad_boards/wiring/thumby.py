"""TinyCircuits Thumby."""

import machine

from pegpad_boards import assemble, pulled_low

WIRING = {
    "name": "thumby",
    "panel": {"chip": "ssd1306", "width": 72, "height": 40, "vcomh": 0x20, "contrast": 127},
    "spi": {"id": 0, "sck": 18, "mosi": 19, "cs": 16, "dc": 17, "reset": 20},
    "buttons": {"U": 4, "D": 6, "L": 3, "R": 5, "A": 27, "B": 24},
    "buzzer": {"pin": 28, "duty": 32768},
    "battery": {"pin": 26, "empty": 33100, "full": 36000, "usb": 38000},
}
_REVISION_PINS = (15, 14, 13, 12)
_FIRST_REVISION_BUS = {"id": 0, "sda": 16, "scl": 17, "reset": 18, "hz": 1_000_000}


def open_board() -> object:
    on_spi = pulled_low(_REVISION_PINS)
    board = assemble(WIRING if on_spi else dict(WIRING, spi=None, i2c=_FIRST_REVISION_BUS))
    # A reset brings the stock menu back.
    board.leave = machine.reset
    return board

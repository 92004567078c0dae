"""Pajenicko Picopad, with a Pico or a Pico W."""

from pegpad_boards import assemble

WIRING = {
    "name": "picopad",
    "panel": {"chip": "st7789", "width": 320, "height": 240, "madctl": 0x60, "backlight": 16},
    "spi": {"id": 0, "sck": 18, "mosi": 19, "cs": 21, "dc": 17, "reset": 20},
    "buttons": {"U": 4, "D": 5, "L": 3, "R": 2, "A": 7, "B": 6, "X": 9, "Y": 8},
    "buzzer": {"pin": 15, "duty": 3277},
    # 3.1, 4.1 and 4.5 V, less 0.311 V across a diode, divided by 3.
    "battery": {"pin": 29, "empty": 18462, "full": 25082, "usb": 27730},
}


def open_board() -> object:
    return assemble(WIRING)

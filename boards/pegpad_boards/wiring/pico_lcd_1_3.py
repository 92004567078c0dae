"""Raspberry Pi Pico with Waveshare Pico-LCD-1.3."""

from pegpad_boards import assemble

WIRING = {
    "name": "pico-lcd-1.3",
    "panel": {
        "chip": "st7789",
        "width": 240,
        "height": 240,
        "madctl": 0x70,
        "vcom": 0x19,
        "backlight": 13,
    },
    "spi": {"id": 1, "sck": 10, "mosi": 11, "cs": 9, "dc": 8, "reset": 12},
    "buttons": {"U": 2, "D": 18, "L": 16, "R": 20, "A": 15, "B": 17, "X": 19, "Y": 21},
}


def open_board() -> object:
    return assemble(WIRING)

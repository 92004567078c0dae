"""Raspberry Pi Pico with a 128x64 SSD1306, wired as the Pico Retro Gaming System."""

from pegpad_boards import assemble
from pegpad_boards.own_pins import with_own_pins

WIRING = {
    "name": "pico-oled",
    "panel": {"chip": "ssd1306", "width": 128, "height": 64},
    "i2c": {"id": 1, "sda": 14, "scl": 15},
    "buttons": {"U": 2, "D": 3, "L": 4, "R": 5, "A": 6, "B": 7},
    "buzzer": {"pin": 18, "duty": 2000},
}


def open_board() -> object:
    return assemble(with_own_pins(WIRING))

"""Pimoroni PicoSystem."""

from pegpad_boards import assemble

WIRING = {
    "name": "picosystem",
    "panel": {
        "chip": "st7789",
        "width": 240,
        "height": 240,
        "madctl": 0x04,
        "gate": 0x14,
        "vcom": 0x25,
        "backlight": 12,
    },
    "spi": {"id": 0, "sck": 6, "mosi": 7, "cs": 5, "dc": 9, "reset": 4},
    "buttons": {"U": 23, "D": 20, "L": 22, "R": 21, "A": 18, "B": 19, "X": 17, "Y": 16},
    "buzzer": {"pin": 11, "pulse_us": 100},
    "battery": {"pin": 26, "empty": 18535, "full": 27141},  # 2.8 and 4.1 V, divided by 3
}


def open_board() -> object:
    try:
        import picosystem
    except ImportError:
        return assemble(WIRING)
    from pegpad_boards.on_micropython.pimoroni import take_over

    return assemble(WIRING, sound=take_over(picosystem))

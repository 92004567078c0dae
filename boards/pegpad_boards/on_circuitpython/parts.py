"""Builds a board's parts from its wiring, on CircuitPython."""

import sys
import time

import analogio
import board
import displayio
import keypad
import microcontroller

from pegpad_boards.on_circuitpython.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pegpad_boards.board import Board, Sound
    from pegpad_boards.on_circuitpython.canvas import Canvas
    from pegpad_boards.on_circuitpython.frame import FrameCanvas
    from pegpad_boards.on_circuitpython.sound import Tunes

    Wiring = dict[str, Any]

_SCAN_S = 0.005
# Their `board.c` sets up 16-bit pixels with no offset and no rotation. A display does not tell.
_PLAIN_DISPLAYS = ("pybadge", "pygamer", "pajenicko_picopad", "pimoroni_picosystem")


def build(wiring: "Wiring", sound: "Sound | None") -> "Board":
    if hasattr(board, "DISPLAY"):
        panel = Panel(board.DISPLAY, (0, 0) if board.board_id in _PLAIN_DISPLAYS else None)
    else:
        panel = _st7789(wiring)
    # Before any more imports, while the heap is unbroken.
    canvas = _canvas(panel)

    from pegpad_boards.board import Board, Power
    from pegpad_boards.on_circuitpython.keys import Keys
    from pegpad_boards.storage.nvm import NvmStorage

    tunes = _tunes(wiring)
    stick = [analogio.AnalogIn(_pin(wiring["stick"][axis])) for axis in "xy" if "stick" in wiring]
    scanner, names = _scanner(wiring)
    buttons = Keys(scanner, names, stick, tunes)
    battery = None
    if "battery" in wiring:
        from pegpad_boards.on_circuitpython.battery import Battery

        battery = Battery(analogio.AnalogIn(_pin(wiring["battery"]["pin"])), wiring["battery"])
    storage = NvmStorage(microcontroller.nvm, erases_always=not sys.platform.startswith("RP2"))
    power = Power(panel, buttons, battery)
    return Board(wiring["name"], canvas, buttons, sound or tunes, power, storage)


def _canvas(panel: Panel) -> "Canvas | FrameCanvas":
    if panel.origin is None:
        from pegpad_boards.on_circuitpython.frame import FrameCanvas

        return FrameCanvas(panel)
    from pegpad_boards.on_circuitpython.canvas import Canvas

    # Takes the console off the display, so that all of it is drawn again when the program ends.
    panel.display.root_group = displayio.Group()
    return Canvas(panel)


def _pin(pin: "int | str | None") -> "Any":
    """By its GPIO number, or by its name in `board`."""
    if isinstance(pin, int):
        return getattr(microcontroller.pin, "GPIO%d" % pin)
    return pin and getattr(board, pin)


def _st7789(wiring: "Wiring") -> Panel:
    import busdisplay
    import busio
    import fourwire

    from pegpad_boards.st7789_setup import offset, registers

    # A display outlives the program that made it, and keeps its pins.
    displayio.release_displays()
    pins, panel = wiring["spi"], wiring["panel"]
    bus = fourwire.FourWire(
        busio.SPI(_pin(pins["sck"]), _pin(pins["mosi"])),
        command=_pin(pins["dc"]),
        chip_select=_pin(pins["cs"]),
        reset=_pin(pins.get("reset")),
        # The panel's limit, which an RP2350 could pass.
        baudrate=min(pins.get("hz") or 62_500_000, 62_500_000),
    )
    # That has pulsed the reset pin.
    time.sleep(0.006)
    # Reset and wait 125 ms, leave sleep and wait 10 ms, set up, turn on.
    start = b"\x01\x80\x7d\x11\x80\x0a" + registers(panel) + b"\x29\x00"
    column, row = offset(panel)
    display = busdisplay.BusDisplay(
        bus,
        start,
        width=panel["width"],
        height=panel["height"],
        colstart=column,
        rowstart=row,
        backlight_pin=_pin(panel.get("backlight")),
        brightness=0.0,
        auto_refresh=False,
    )
    return Panel(display, (column, row))


def _scanner(wiring: "Wiring") -> "tuple[Any, str]":
    """A `keypad` scanner, and the letters of its keys."""
    if "shift_register" in wiring:
        names = wiring["shift_register"]
        return keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK,
            data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH,
            key_count=len(names),
            value_when_pressed=True,
            interval=_SCAN_S,
        ), names
    names = "".join([name for name in "UDLRABXY" if name in wiring["buttons"]])
    pins = [_pin(wiring["buttons"][name]) for name in names]
    return keypad.Keys(pins, value_when_pressed=False, pull=True, interval=_SCAN_S), names


def _tunes(wiring: "Wiring") -> "Tunes | None":
    if "buzzer" not in wiring and "speaker" not in wiring:
        return None
    from pegpad_boards.on_circuitpython.sound import buzzer, speaker

    if "buzzer" in wiring:
        return buzzer(_pin(wiring["buzzer"]["pin"]), wiring["buzzer"])
    return speaker(_pin(wiring["speaker"]["pin"]), _pin(wiring["speaker"]["enable"]))

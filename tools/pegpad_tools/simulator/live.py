"""Lets a person play the simulator, in a window or else in the terminal."""

import os
import shutil
import signal
import sys
import time
from typing import Protocol

from PIL import Image, ImageEnhance

from pegpad_tools import handhelds
from pegpad_tools.errors import UserError
from pegpad_tools.simulator import runtimes
from pegpad_tools.simulator.simulator import Simulator

WINDOW, TERMINAL = "window", "terminal"

_FRAME_S = 1 / 40
# Longer than a contact takes to settle, or keys typed in a burst would pass for bounces.
_OPEN_MS = 20
# With the columns and lines that each needs. The default is still playable at a third of its size.
_FOR_TERMINALS = ((handhelds.DEFAULT, 80, 41), ("pico-oled", 128, 33), ("thumby", 0, 0))


class Front(Protocol):
    def show(self, screen: Image.Image) -> None: ...

    def sound(self, hertz: int) -> None:
        """Hold this note; 0 is silence."""

    def poll(self) -> str | None:
        """The letters that are down, or None when the person has finished."""

    def close(self) -> None: ...


def find_place() -> str | None:
    """`WINDOW`, `TERMINAL`, or None if nobody could see a game."""
    from pegpad_tools.simulator.window import has_display

    if has_display():
        return WINDOW
    is_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    is_capable = os.name == "posix" and os.environ.get("TERM") != "dumb"
    return TERMINAL if is_terminal and is_capable else None


def default_board(place: str | None, runtime: str | None) -> str:
    """In a terminal, the largest panel that can be made out."""
    if place == TERMINAL:
        columns, lines = shutil.get_terminal_size()
        for name, width, height in _FOR_TERMINALS:
            if width <= columns and height <= lines and _can_run(handhelds.find(name), runtime):
                return name
    return handhelds.DEFAULT


def open_front(place: str, simulator: Simulator) -> Front:
    if place == WINDOW:
        from pegpad_tools.simulator.window import Window

        return Window(simulator.handheld)
    from pegpad_tools.simulator.terminal import Terminal

    return Terminal(simulator.handheld, simulator.circuit.labels)


def play(simulator: Simulator, front: Front) -> None:
    """Until the person has finished, or the process is asked to end."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    circuit = simulator.circuit
    held, shown, shown_at = "", None, 0.0
    try:
        while not simulator.has_quit and (down := front.poll()) is not None:
            simulator.play([(0, key, key in down) for key in {*down} ^ {*held}])
            if {*held} - {*down}:
                released_at = simulator.now_ms
                while simulator.now_ms - released_at < _OPEN_MS and not simulator.has_quit:
                    simulator.play([])
            held = down
            front.sound(circuit.hertz)
            state = circuit.panel.changes, circuit.light
            if state != shown and time.monotonic() - shown_at >= _FRAME_S:
                shown, shown_at = state, time.monotonic()
                # A monitor cannot turn its light down for one window, so only hint at it.
                dimming = min(1.0, 0.4 + 2 * circuit.light)
                front.show(ImageEnhance.Brightness(simulator.screen()).enhance(dimming))
    except KeyboardInterrupt:
        pass


def _can_run(handheld: handhelds.Handheld, runtime: str | None) -> bool:
    try:
        runtimes.choose(handheld, runtime)
    except UserError:
        return False
    return True

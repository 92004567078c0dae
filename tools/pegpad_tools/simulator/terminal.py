"""Shows a panel in a POSIX terminal, and turns what is typed into taps of its buttons."""

import os
import re
import select
import shutil
import sys
import termios
import tty
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from PIL import Image

from pegpad_tools.handhelds import Handheld
from pegpad_tools.simulator import cells
from pegpad_tools.simulator.circuit import Box

_KEYS = {
    **{
        start + end: letter
        for start in (b"\x1b[", b"\x1bO")
        for end, letter in {b"A": "U", b"B": "D", b"C": "R", b"D": "L"}.items()
    },
    **dict.fromkeys((b"a", b"A", b"\r", b"\n", b" "), "A"),
    **dict.fromkeys((b"b", b"B", b"\x1b", b"\x7f", b"\x08"), "B"),
    **dict.fromkeys((b"x", b"X"), "X"),
    **dict.fromkeys((b"y", b"Y"), "Y"),
    **dict.fromkeys((b"q", b"Q", b"\x04"), "Q"),
}
_ONE_KEY = re.compile(rb"\x1b[\[O][0-?]*[ -/]*[@-~]|.", re.DOTALL)

# The alternate screen, no cursor and no line wrap; and back.
_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"


class Terminal:
    """`labels` is kept up to date with the text on the screen, for when that has to shrink."""

    def __init__(self, handheld: Handheld, labels: Mapping[Box, str]) -> None:
        self._handheld = handheld
        self._labels = labels
        self._mono = handheld.panel.chip == "ssd1306"
        self._true_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit")
        self._screen = Image.new("RGB", handheld.size)
        self._size = (0, 0)
        self._lines: dict[int, str] = {}
        self._typed: deque[str] = deque()
        self._down = ""
        self._input = sys.stdin.fileno()
        self._settings = termios.tcgetattr(self._input)
        tty.setcbreak(self._input, termios.TCSANOW)
        # Ctrl-Z would hand the shell a terminal in this state.
        settings = termios.tcgetattr(self._input)
        settings[tty.CC][termios.VSUSP] = os.fpathconf(self._input, "PC_VDISABLE")
        termios.tcsetattr(self._input, termios.TCSANOW, settings)
        self._write(_ENTER)

    def show(self, screen: Image.Image) -> None:
        self._screen = screen
        size = shutil.get_terminal_size()
        if size != self._size:
            self._size, self._lines = size, {}
            self._write("\x1b[2J")
        rows = cells.render(screen, self._labels, size.columns, size.lines - 1, self._mono)
        lines = [cells.escaped(row, self._true_colour) for row in rows] + self._help()
        fitting = dict(enumerate(lines[: size.lines], 1))
        changed = sorted(fitting.items() - self._lines.items())
        self._write("".join(f"\x1b[{number}H{line}" for number, line in changed))
        self._lines = fitting

    def sound(self, hertz: int) -> None:
        """A terminal has only its bell, which is better left alone."""

    def poll(self) -> str | None:
        if shutil.get_terminal_size() != self._size:
            self.show(self._screen)
        if select.select([self._input], [], [], 0)[0]:
            typed = b""
            with suppress(OSError):
                typed = os.read(self._input, 4096)
            if not typed:
                return None
            letters = (_KEYS.get(key, "?") for key in _ONE_KEY.findall(typed))
            self._typed.extend(
                letter for letter in letters if letter in self._handheld.letters + "Q"
            )
        # A terminal reports no releases, so each key is down for one poll.
        self._down = self._typed.popleft() if self._typed and not self._down else ""
        return None if self._down == "Q" else self._down

    def close(self) -> None:
        # The terminal may have gone.
        with suppress(OSError, termios.error):
            termios.tcsetattr(self._input, termios.TCSAFLUSH, self._settings)
            self._write(_LEAVE)

    def _help(self) -> list[str]:
        label = self._handheld.label("X")
        key = "X" if label == "X" else f"X ({label})"
        hint = f"{key}: hint  " if "X" in self._handheld.letters else ""
        lines = [f"Arrows: move  A, Enter: choose  B, Esc: back, menu  {hint}Q: quit"]
        if self._mono:
            lines.append(
                f"This is {self._handheld.name}. A terminal of 80x41 can show a colour one."
            )
        return lines

    def _write(self, text: str) -> None:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()
